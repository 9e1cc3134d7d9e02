export { toImportJson } from "./launch/import-json.ts";
export { lineAt } from "./line-at.ts";
export { commonEnds } from "./lists.ts";
export { ParserLoading } from "./on-demand.ts";
export { read, readNow } from "./read.ts";
export type {
  Format,
  ImportedDeployment,
  Launch,
  Message,
  Observed,
  Reading,
  ReadOptions,
  Rewrite,
  Span,
} from "./types.ts";
