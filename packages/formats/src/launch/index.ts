export { detectHints, type Hints } from "./hints.ts";
export { isEngineVariable } from "./variables.ts";
