export { type Completions, completionsAt } from "./complete.ts";
