export { logLines } from "../log-lines.ts";
export { type Comparison, compareObserved } from "./compare.ts";
export { loggedFailure } from "./failures.ts";
export { startupLogFormat } from "./format.ts";
export { otherModel } from "./other-model.ts";
