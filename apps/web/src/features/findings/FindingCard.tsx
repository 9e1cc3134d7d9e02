import { formatShare } from "@rungs/planner/cost";
import type { Step } from "@rungs/planner/engines";
import type { Finding, Fix } from "@rungs/planner/findings";
import type { ReactElement } from "react";
import type { Source } from "../../store/document.ts";
import { Badge, Button, CertaintyBadge, ToneIcon, toneClass } from "../../ui/index.ts";
import { FixDiff } from "./FixDiff.tsx";
import { pointingAt } from "./pointing.ts";

export interface FindingActions {
  /** The text that fixes are shown against. */
  source: Source;
  onFix?(fix: Fix): void;
  onStep?(step: Step): void;
}

interface Props extends FindingActions {
  finding: Finding;
  /** The share of the operator's steps that it hits. */
  share: number | undefined;
}

export function FindingCard({ finding, share, source, onFix, onStep }: Props): ReactElement {
  const { severity, title, detail, certainty, code, fix, step } = finding;
  return (
    <li className={`finding ${toneClass(severity)}`} {...pointingAt(finding)}>
      <ToneIcon tone={severity} />
      <div className="finding-body">
        <h3>{title}</h3>
        <div className="finding-row">
          <Badge tone={severity}>{severity}</Badge>
          <CertaintyBadge certainty={certainty} />
          {share !== undefined && (
            <Badge tone={share > 0 ? severity : "neutral"}>hits {formatShare(share)} of your steps</Badge>
          )}
          <code className="muted">{code}</code>
        </div>
        <p>{detail}</p>
        {fix && <FixDiff source={source} fix={fix} />}
        {fix && (
          <p className="muted">
            {!onFix && `Fix: ${fix.summary}. `}
            {fix.cost.summary}
          </p>
        )}
        <div className="finding-row">
          {fix && onFix && (
            <Button size="small" onClick={() => onFix(fix)}>
              Apply: {fix.summary}
            </Button>
          )}
          {step && onStep && (
            <Button size="small" variant="quiet" onClick={() => onStep(step)}>
              Show this step
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}
