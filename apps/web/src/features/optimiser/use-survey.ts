import type { ObservedCapture } from "@rungs/planner/cost";
import type { Plan } from "@rungs/planner/engines";
import { FRONTIER_GRAPHS, totalGraphs } from "@rungs/planner/optimiser";
import type { Traffic } from "@rungs/planner/traffic";
import { useMemo } from "react";
import { useJob, useSettled } from "../../worker/index.ts";

/** The survey of this very deployment and traffic, from the worker. */
export function useSurvey(
  plan: Plan,
  traffic: Traffic | undefined,
  observed: ObservedCapture | undefined,
  budgetGraphs = 0,
): ReturnType<typeof useJob<"surveyLadders">> {
  const { deployment } = plan;
  const reached = Math.max(FRONTIER_GRAPHS.least, plan.starts ? totalGraphs(plan) : 0);
  const graphs = budgetGraphs > reached ? budgetGraphs : undefined;
  // A histogram is too long to serialise at every keystroke, so a token stands in for it.
  const trafficToken = useMemo(() => traffic && Math.random(), [traffic]);
  const key = JSON.stringify([deployment, trafficToken, observed, graphs]);
  const request = useSettled(key) && traffic ? { deployment, traffic, observed, graphs } : undefined;
  return useJob("surveyLadders", request, key);
}
