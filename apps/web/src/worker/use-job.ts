import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { JobInput, JobName, JobResult } from "./jobs.ts";
import { runJob } from "./run-job.ts";

/**
 * The result of a job for this very input, never an earlier one's. A job whose input has changed, or whose component
 * has gone, is stopped. Without an input nothing runs. `key` stands in for an input that is large or is not JSON.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
  key: unknown = input,
): UseQueryResult<JobResult<Name>> {
  return useQuery({
    queryKey: [name, key],
    queryFn: input === undefined ? skipToken : ({ signal }) => runJob(name, input, signal),
  });
}
