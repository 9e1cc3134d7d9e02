import { InputError } from "@rungs/planner/deployment";
import type { LineReader } from "../accumulator.ts";
import type { TrafficReading } from "../types.ts";
import { grafanaRows } from "./grafana.ts";
import { type Header, isBlank, type Layout } from "./header.ts";
import { histogramRows } from "./histogram.ts";
import { type RowReader, Table } from "./table.ts";
import { traceRows } from "./trace.ts";

const LONGEST_QUOTED_CELL = 4096;
const UNCLOSED_QUOTE = "A quoted cell is never closed.";

function rowReader(table: Table, layout: Layout): RowReader {
  if (layout.kind === "trace") return traceRows(table, layout);
  return layout.kind === "series" ? grafanaRows(table, layout.time) : histogramRows(table, layout);
}

/** Reads the lines under a header. It passes over a row of units, a total, and the header again in joined files. */
export function tableReader({ layout, delimiter, heading }: Header): LineReader {
  const table = new Table(delimiter, heading);
  const rows = rowReader(table, layout);
  const width = Math.max(2, table.names.length);
  let isFirstRow = true;
  /** The lines so far of a row that has a line break inside quotes. */
  let unfinished = "";

  return {
    line(text: string): void {
      if (unfinished === "" && (isBlank(text) || text.trim() === heading?.trim())) return;
      const row = unfinished + text;
      const cells = table.cells(row);
      unfinished = cells ? "" : `${row}\n`;
      if (unfinished.length > LONGEST_QUOTED_CELL) throw new InputError(UNCLOSED_QUOTE);
      if (!cells) return;
      const namesUnits = isFirstRow && !/\p{Nd}/u.test(row);
      isFirstRow = false;
      if (namesUnits || /^total:?$/i.test(cells[0] ?? "")) return;
      if (cells.length > width && cells.slice(width).some((cell) => cell !== "")) {
        throw new InputError(`This row has ${cells.length} cells, and the table has ${width} columns.`);
      }
      rows.row(cells);
    },

    finish(): TrafficReading {
      if (unfinished !== "") throw new InputError(UNCLOSED_QUOTE);
      return rows.finish();
    },
  };
}
