import {
  COST_BASES,
  formatMemory,
  formatPaddingParts,
  formatSeconds,
  formatShare,
  type ObservedCapture,
  scoreTraffic,
  startupCost,
  type TrafficScore,
} from "@rungs/planner/cost";
import type { StartedPlan } from "@rungs/planner/engines";
import { bestMode } from "@rungs/planner/engines";
import type { Traffic } from "@rungs/planner/traffic";
import { type ReactElement, type ReactNode, useId } from "react";
import { ModeBadge } from "../../charts/ModeBadge.tsx";
import { MODES, type Mode } from "../../charts/modes.ts";
import { ShareBar } from "../../charts/ShareBar.tsx";
import "./CostNow.css";

interface Props {
  plan: StartedPlan;
  traffic: Traffic | undefined;
  observed: ObservedCapture | undefined;
}

function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="cost-now-value">{value}</dd>
      <dd>{children}</dd>
    </div>
  );
}

function StepModes({ steps, full }: { steps: TrafficScore["steps"]; full: Mode }): ReactElement {
  const all: [Mode, number][] = [
    [full, steps.full],
    ["PIECEWISE", steps.piecewise],
    ["NONE", steps.eager],
    ["CRASH", steps.crash],
  ];
  const shares = all.filter(([, share]) => share > 0);
  return (
    <div className="cost-now-steps">
      <dt>Steps, in all your traffic</dt>
      <dd className="cost-now-bar" aria-hidden="true">
        <ShareBar
          parts={shares.map(([mode, amount]) => ({ name: MODES[mode].label, amount, colour: MODES[mode].colour }))}
          format={formatShare}
        />
      </dd>
      <dd className="cost-now-modes">
        {shares.map(([mode, share]) => (
          <ModeBadge key={mode} mode={mode}>
            {MODES[mode].label} {formatShare(share)}
          </ModeBadge>
        ))}
      </dd>
    </div>
  );
}

export function CostNow({ plan, traffic, observed }: Props): ReactElement {
  const headingId = useId();
  const score = traffic && scoreTraffic(plan, traffic.steps);
  const { seconds, mib } = startupCost(plan, observed);
  return (
    <section aria-labelledby={headingId}>
      <h3 id={headingId}>What the present ladder costs</h3>
      <dl className="cost-now">
        {score && <StepModes steps={score.steps} full={bestMode(plan.mode)} />}
        {score && (
          <Figure label="Padding, in all your traffic" value={formatShare(score.padded.total)}>
            {formatPaddingParts(score.padded) ?? "of the tokens on a graph"}
          </Figure>
        )}
        <Figure label="Capture time" value={formatSeconds(seconds)}>
          {COST_BASES[seconds.basis]}
        </Figure>
        {mib && (
          <Figure label="Graph memory" value={formatMemory(mib)}>
            {COST_BASES[mib.basis]}, each device
          </Figure>
        )}
      </dl>
    </section>
  );
}
