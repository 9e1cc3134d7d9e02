import type { StepsReading } from "../types.ts";

/** One kind of line that a server's output may hold. */
export interface LogSource {
  /** It is given no lines until the log shows this. */
  marker: RegExp;
  /** Says whether the line gave a sample. */
  line(text: string): boolean;
  finish(): StepsReading;
}
