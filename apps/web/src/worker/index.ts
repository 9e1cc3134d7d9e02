export { useJob } from "./use-job.ts";
