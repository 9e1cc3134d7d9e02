import { type ObservedCapture, startupCost } from "@rungs/planner/cost";
import type { StartedPlan } from "@rungs/planner/engines";
import { streamLimitsOf } from "@rungs/planner/engines";
import { type Budget, FRONTIER_GRAPHS, totalGraphs } from "@rungs/planner/optimiser";
import type { ReactElement } from "react";
import { NumberField, Segmented } from "../../ui/index.ts";

/** What the operator chose. Without an amount, the budget is what the present ladder takes. */
export interface BudgetChoice {
  kind: keyof Budget;
  amount?: number;
  /** For a point picked on the frontier: the graphs that it was searched up to, so that it is not searched again. */
  searched?: number;
}

/** A kind of budget that means something for this deployment. */
export interface BudgetKind {
  kind: keyof Budget;
  label: string;
  /** Absent where the device sets the amount. */
  field?: { label: string; present: number; max?: number };
}

export function budgetKinds(plan: StartedPlan, observed: ObservedCapture | undefined): [BudgetKind, ...BudgetKind[]] {
  const { seconds, mib } = startupCost(plan, observed);
  const holdsStreams = streamLimitsOf(plan).length > 0;
  const others: (BudgetKind | false | undefined)[] = [
    holdsStreams && { kind: "streams", label: "Stream limit" },
    { kind: "seconds", label: "Start-up", field: { label: "Seconds at most", present: Math.ceil(seconds.high) } },
    mib && { kind: "mib", label: "Memory", field: { label: "MiB at most", present: Math.ceil(mib.high) } },
  ];
  const graphs = {
    label: totalGraphs(plan) > plan.graph_count ? "Graphs at most, with the drafter’s" : "Graphs at most",
    present: totalGraphs(plan),
    max: FRONTIER_GRAPHS.most,
  };
  return [{ kind: "graphs", label: "Graphs", field: graphs }, ...others.filter((kind) => !!kind)];
}

interface Props {
  kinds: readonly BudgetKind[];
  chosen: BudgetKind;
  amount: number | undefined;
  onChange(choice: BudgetChoice): void;
}

export function BudgetControl({ kinds, chosen: { kind, field }, amount, onChange }: Props): ReactElement {
  return (
    <div className="optimiser-budget" data-own-undo>
      <span className="field-label" aria-hidden="true">
        Budget
      </span>
      <Segmented
        label="Budget"
        value={kind}
        options={kinds.map((option) => ({ value: option.kind, label: option.label }))}
        onChange={(next) => onChange({ kind: next })}
      />
      {field && (
        <NumberField
          key={kind}
          className="optimiser-amount"
          label={field.label}
          value={amount}
          min={1}
          max={field.max}
          onChange={(next) => onChange({ kind, amount: next })}
        />
      )}
    </div>
  );
}
