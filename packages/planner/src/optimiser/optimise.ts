import type { ObservedCapture } from "../cost/index.ts";
import type { Deployment } from "../deployment/index.ts";
import type { Traffic } from "../traffic/types.ts";
import { parseBudget } from "./budget.ts";
import { recommend } from "./recommend.ts";
import { surveyLadders } from "./survey.ts";
import type { Budget, Optimisation } from "./types.ts";

/** The best ladder for some traffic within a budget, beside the present one. The result is plain data. */
export function optimise(
  deployment: Deployment,
  traffic: Traffic,
  budget: Budget = {},
  observed?: ObservedCapture,
): Optimisation {
  const limits = parseBudget(budget);
  const survey = surveyLadders({ deployment, traffic, observed, graphs: limits.graphs });
  return survey.available ? { ...survey, ...recommend(survey, limits) } : survey;
}
