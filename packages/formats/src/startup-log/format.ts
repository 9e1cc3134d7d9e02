import { onDemand } from "../on-demand.ts";
import type { Format, Reading } from "../types.ts";

const reader = onDemand(() => import("./read-log.ts"));

export const startupLogFormat: Format = {
  recognises: (text: string): boolean => /non-default args: \{|Initializing a V1 LLM engine \(v/.test(text),
  read: (text: string): Reading => reader().readLog(text),
};
