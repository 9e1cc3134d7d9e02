export { type ExplainedError, type Explanation, explain, type UnrelatedError } from "./explain.ts";
