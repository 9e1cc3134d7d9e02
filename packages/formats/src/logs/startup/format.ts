import type { Format, Reading, ReadOptions } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";

const reader = onDemand(() => import("./read-log.ts"));

export const startupLogFormat: Format = {
  recognises: (text: string): boolean => /non-default\sargs:\s\{|Initializing\sa\sV1\sLLM\sengine\s\(v/.test(text),
  read: (text: string, options: ReadOptions): Reading => reader().readLog(text, options),
};
