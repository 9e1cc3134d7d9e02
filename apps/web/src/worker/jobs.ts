import { surveyLadders } from "@rungs/planner/optimiser";
import { readTraffic } from "./read-traffic.ts";
import { trafficSteps } from "./traffic-steps.ts";
import { upgradeCells } from "./upgrade-cells.ts";

/**
 * Everything that runs off the main thread. A job takes one input and, if it likes, a `Report`; its input and result
 * must survive `structuredClone`. To add one, list it here and call `useJob` with its name.
 */
export const JOBS = {
  readTraffic,
  surveyLadders,
  trafficSteps,
  upgradeCells,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
