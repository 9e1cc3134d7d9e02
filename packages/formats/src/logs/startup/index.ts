export { logLines } from "../log-lines.ts";
export { type Comparison, compareObserved } from "./compare.ts";

export { startupLogFormat } from "./format.ts";
export { otherModel } from "./other-model.ts";
