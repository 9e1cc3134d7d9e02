import { count } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import type { Verdict } from "@rungs/planner/findings";
import type { Observed } from "../../launch/types.ts";
import { type Comparison, compareObserved } from "./compare.ts";

function compareFollowed(plan: Plan, observed: Observed): Comparison[] {
  return compareObserved({ ...plan, deployment: { ...plan.deployment, logged: undefined } }, observed);
}

/** What the server did outranks what was predicted for it. */
export function verdictWithLog(predicted: Verdict, plan: Plan, observed: Observed): Verdict {
  const rows = compareObserved(plan, observed);
  const differing = rows.filter(({ agrees }) => !agrees).length;
  const prediction = `predicted: ${predicted.headline}`;
  if (observed.failure !== undefined) {
    const headline = `Your server failed to start, ${rows[0]?.agrees ? "as Rungs warns" : "which Rungs did not predict"}`;
    return { status: "fails", headline, figures: [prediction, ...predicted.figures] };
  }
  if (!plan.starts && observed.capture_seconds !== undefined) {
    return {
      status: "degraded",
      headline: "Your server started, although Rungs predicts that it cannot",
      figures: [prediction],
    };
  }
  if (differing === 0) return predicted;
  const differs = `your log differs from the prediction in ${count(differing, "figure")}`;
  // Where the plan follows the log and has as many graphs, nothing is left unexplained.
  const isFollowed =
    plan.deployment.logged !== undefined && compareFollowed(plan, observed).every(({ agrees }) => agrees);
  const figures = [...predicted.figures, isFollowed ? `${differs}, and this follows the log` : differs];
  return {
    ...predicted,
    status: predicted.status === "healthy" && !isFollowed ? "degraded" : predicted.status,
    figures,
  };
}
