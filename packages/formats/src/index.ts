export { read } from "./check/read.ts";
export { toImportJson } from "./launch/import-json.ts";
export type { ImportedDeployment, Launch, Observed, Reading, ReadOptions, Rewrite } from "./launch/types.ts";
export { trafficFormat } from "./readers/traffic/format.ts";
export { lineAt } from "./text/line-at.ts";
export { commonEnds } from "./text/lists.ts";
export { ParserLoading } from "./text/on-demand.ts";
export type { Span } from "./text/span.ts";
