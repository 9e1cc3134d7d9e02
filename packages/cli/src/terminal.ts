import { fstatSync, writeFileSync } from "node:fs";
import { createColors } from "picocolors";

const { NO_COLOR, FORCE_COLOR } = process.env;

export const colours: ReturnType<typeof createColors> = createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(process.stdout.isTTY)),
);

/**
 * Text from a file stays text: it cannot move the cursor, recolour or reorder the terminal, start a line of its own,
 * or pass for a command to a CI runner.
 */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ")
    .replace(/^(\s*):(?=:)/, "$1: ")
    .replaceAll("##[", "## [");
}

/** Node's stream for a file takes a short write for success, so a full disk would pass unnoticed. */
export function write(text: string): void {
  if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
  else process.stdout.write(text);
}

export function print(...lines: string[]): void {
  write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, undefined, 2).replace(/[\u007F-\u009F\p{Bidi_Control}]|(?<=##)\[/gu, escaped));
}

export function warn(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

/** A paragraph, indented and wrapped at the terminal's width. In a pipe it stays on one line. */
export function paragraph(text: string, indent = 2): string {
  const margin = " ".repeat(indent);
  if (!process.stdout.isTTY) return margin + plain(text);
  const width = Math.max(40, Math.min(process.stdout.columns, 110) - indent);
  return (plain(text).match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [])
    .map((line) => margin + line)
    .join("\n");
}

/** Rows with the first column to the left and the others to the right. */
export function table(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    `  ${row.map((cell, column) => (column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)))).join("   ")}`.trimEnd(),
  );
}
