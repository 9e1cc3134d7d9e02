import type { TrafficReading } from "./types.ts";

/** Takes a text in chunks that may end anywhere, and keeps only a bounded summary of it. */
export interface ChunkReader<Result = TrafficReading> {
  chunk(text: string): void;
  finish(): Result;
}

/** The same, a line at a time. An `InputError` thrown from `line` is given that line's number. */
export interface LineReader<Result = TrafficReading> {
  line(text: string): void;
  /** Called in place of `line` for one past the limit. Without it, such a line is refused. */
  skipLongLine?(): void;
  finish(): Result;
}
