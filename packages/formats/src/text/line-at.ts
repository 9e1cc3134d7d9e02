import { countWhile } from "./lists.ts";

let latest = { text: "", starts: [0] };

/** Kept for the latest text, as a long one is asked about once for each finding or fault. */
function lineStarts(text: string): number[] {
  if (text !== latest.text) {
    const starts = [0];
    for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text); ) starts.push(lineEnd.lastIndex);
    latest = { text, starts };
  }
  return latest.starts;
}

/** The line that holds an offset of the text, counted from 1. */
export function lineAt(text: string, offset: number): number {
  return countWhile(lineStarts(text), (start) => start <= offset);
}
