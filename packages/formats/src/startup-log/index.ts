export { type Comparison, compareObserved } from "./compare.ts";
export { startupLogFormat } from "./format.ts";
export { verdictWithLog } from "./verdict.ts";
