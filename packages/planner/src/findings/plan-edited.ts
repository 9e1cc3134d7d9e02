import { applyEdits, type Edit } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import { replan } from "../engines/index.ts";

/** Nothing where the edits take a value past an input limit. */
export function planEdited(plan: Plan, edits: readonly Edit[]): Plan | undefined {
  return replan(plan, applyEdits(plan.deployment, edits));
}
