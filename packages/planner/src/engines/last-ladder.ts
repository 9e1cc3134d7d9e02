import type { Plan } from "./core/types.ts";

/** The final ladder, or as far as it had got when start-up stopped. */
export function lastLadder(plan: Plan): number[] {
  return plan.starts ? plan.ladder : (plan.trace.at(-1)?.ladder ?? []);
}
