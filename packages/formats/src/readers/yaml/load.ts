import type { ImportOptions } from "../../launch/import-invocation.ts";
import type { ReadOptions } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";

export const yamlReaders = onDemand(() => import("./readers.ts"));

export function withConfigFiles(options: ReadOptions): ImportOptions {
  return { ...options, readConfigWords: (...config) => yamlReaders().readConfigWords(...config) };
}
