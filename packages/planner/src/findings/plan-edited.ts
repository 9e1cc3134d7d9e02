import { applyEdits, type Edit } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import { trialPlan } from "../engines/index.ts";

/** A trial plan. Nothing where the edits take a value past an input limit. */
export function planEdited(plan: Plan, edits: readonly Edit[]): Plan | undefined {
  return trialPlan(plan, applyEdits(plan.deployment, edits));
}
