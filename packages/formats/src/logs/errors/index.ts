export { type Explanation, explain, type UnrelatedError } from "./explain.ts";
