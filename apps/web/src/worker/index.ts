export { runJob } from "./run-job.ts";
export { useJob } from "./use-job.ts";
export { useLatest } from "./use-latest.ts";
export { useSettled } from "./use-settled.ts";
