import { givenValue } from "../deployment/index.ts";
import {
  deviceLimits,
  type Examination,
  inspectStep,
  isSchedulable,
  optionsOf,
  type Plan,
  sweep,
} from "../engines/index.ts";

export function examine<Examined extends Plan>(plan: Examined): Examination<Examined> {
  return {
    plan,
    options: optionsOf(plan),
    limits: deviceLimits(plan),
    isGiven: (path) => givenValue(plan.deployment, path) !== undefined,
    segments: (axis) => (plan.starts ? sweep(plan, axis).segments : []),
    run(...ranks) {
      if (!plan.starts || !ranks.every((batch) => isSchedulable(plan, batch))) return [];
      const detail = inspectStep(plan, { ranks });
      return "ranks" in detail ? detail.ranks : [];
    },
  };
}
