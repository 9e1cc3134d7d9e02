import { InputError } from "@rungs/planner/deployment";
import type { ChunkReader, LineReader } from "./accumulator.ts";

const LONGEST_LINE = 2 ** 20;
export const LINE_END = /\r\n?|\n/;

/** Puts the line number on bad input, and leaves bugs as they are. */
export function atLine(error: unknown, line: number): unknown {
  return error instanceof InputError ? new InputError(error.message, { line }) : error;
}

/** Feeds a reader whole lines. At most one line is held, and an endless one is not held at all. */
export function byLines<Result>(reader: LineReader<Result>, firstLine = 1): ChunkReader<Result> {
  let lineNumber = firstLine;
  let unfinished = "";
  let endedInReturn = false;

  function take(line: string): void {
    if (line.length <= LONGEST_LINE) reader.line(line);
    else if (reader.skipLongLine) reader.skipLongLine();
    else throw new InputError("This line is longer than the limit of 1 MiB.");
    lineNumber++;
  }

  function chunk(text: string): void {
    if (text === "") return;
    const rest = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    const lines = rest.split(rest.includes("\r") ? LINE_END : "\n");
    if (lines.length > 1) reader.preview?.(unfinished + rest);
    lines[0] = unfinished.length > LONGEST_LINE ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    try {
      for (const line of lines) take(line);
    } catch (error) {
      throw atLine(error, lineNumber);
    }
  }

  return {
    chunk,
    finish(): Result {
      if (unfinished !== "") chunk("\n");
      return reader.finish();
    },
  };
}
