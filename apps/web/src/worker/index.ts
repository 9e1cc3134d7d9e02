export { runJob } from "./run-job.ts";
export { jobClient, useJob } from "./use-job.ts";
