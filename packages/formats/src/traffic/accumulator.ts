import type { TrafficReading } from "./types.ts";

/** Takes a text in chunks that may end anywhere, and keeps only a bounded summary of it. */
export interface ChunkReader<Result = TrafficReading> {
  chunk(text: string): void;
  finish(): Result;
}

/** The same, a line at a time. An `InputError` thrown from `line` is given that line's number. */
export interface LineReader<Result = TrafficReading> {
  /** Shows it a text that holds the lines which come next. One search of that is quicker than one in each line. */
  preview?(text: string): void;
  line(text: string): void;
  /** Called in place of `line` for one past the limit. Without it, such a line is refused. */
  skipLongLine?(): void;
  finish(): Result;
}
