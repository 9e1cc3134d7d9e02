import type { StepsReading } from "../types.ts";

/** One kind of line that a server's output may hold. */
export interface LogSource {
  /** Says whether the line gave a sample. */
  line(text: string): boolean;
  finish(): StepsReading;
}
