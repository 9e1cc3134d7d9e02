import { InputError } from "@rungs/planner/deployment";
import Papa from "papaparse";
import { quoted } from "../amounts.ts";
import type { TrafficReading } from "../types.ts";
import { Clock, secondsOf } from "./clock.ts";
import { parseNumber } from "./numbers.ts";

export interface RowReader {
  row(cells: string[]): void;
  finish(): TrafficReading;
}

/** The columns of one table, and how to read their cells. */
export class Table {
  readonly names: string[];
  readonly #delimiter: string;
  readonly #clock = new Clock();

  constructor(delimiter: string, heading: string | undefined) {
    this.#delimiter = delimiter;
    this.names = (heading && this.cells(heading)) || [];
  }

  /** Undefined where the line ends inside quotes. */
  cells(line: string): string[] | undefined {
    const delimiter = this.#delimiter;
    if (delimiter === " ") return line.trim().split(/\s+/);
    // Setting up the parser costs more than a line does, so it is kept for the lines that need it.
    if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
    const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: "\n" });
    return errors.some(({ code }) => code === "MissingQuotes") ? undefined : data[0]?.map((cell) => cell.trim());
  }

  number(cells: string[], column: number, whole: boolean): number {
    const value = parseNumber(cells[column] ?? "", this.#delimiter, whole);
    if (Number.isNaN(value)) throw this.#unreadable(cells, column, "a number");
    return value;
  }

  /** `unit` is the seconds that 1 stands for, where the cell is a small number. */
  seconds(cells: string[], column: number, unit = 1): number {
    const cell = cells[column] ?? "";
    const number = parseNumber(cell, this.#delimiter, unit < 1);
    const seconds = Number.isNaN(number) && cell !== "" ? this.#clock.seconds(cell) : secondsOf(number, unit);
    if (!Number.isFinite(seconds)) throw this.#unreadable(cells, column, "a time, such as 2026-02-03 23:59:35");
    return seconds;
  }

  #unreadable(cells: string[], column: number, expected: string): InputError {
    const name = `Column ${this.names[column] ? quoted(this.names[column]) : column + 1}`;
    const cell = cells[column];
    return new InputError(`${name} ${cell ? `holds ${quoted(cell)}` : "is empty"}, and should be ${expected}.`);
  }
}
