import type { Plan, StartedPlan } from "@rungs/planner/engines";
import { type Axis, lastLadder, sameLadder } from "@rungs/planner/engines";
import { useState } from "react";
import type { PanelActions } from "../../store/panel-props.ts";
import { changeRung, type Outcome, type RungChange } from "./change-rung.ts";

export interface RungEditor {
  plan: StartedPlan;
  change(change: RungChange): Outcome;
  /** The last change, until something else changes the plan. */
  outcome?: Outcome;
}

/** Undefined where there is no ladder to edit, or no leave to edit it. */
export function useRungEditor(plan: Plan, axis: Axis, actions: PanelActions | undefined): RungEditor | undefined {
  const [last, setLast] = useState<{ outcome: Outcome; before: Plan }>();
  if (!actions || !plan.starts || lastLadder(plan, axis).length === 0) return undefined;
  const result = last?.outcome.result;
  const current = result ? sameLadder(result.plan, plan) : last?.before === plan;
  if (last && !current && last.before !== plan) setLast(undefined);
  return {
    plan,
    outcome: current ? last?.outcome : undefined,
    change(change) {
      const outcome = changeRung(plan, change, axis);
      if (outcome.result) actions.edit(outcome.result.edits);
      setLast({ outcome, before: plan });
      return outcome;
    },
  };
}
