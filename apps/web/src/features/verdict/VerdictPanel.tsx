import { verdictWithLog } from "@rungs/formats/logs/startup";
import { trafficFigures } from "@rungs/planner/cost";
import { type Finding, type Fix, verdict } from "@rungs/planner/findings";
import { Wrench } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Assumed } from "../../store/assumed.ts";
import { findingsWithGroup } from "../../store/findings-of.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { STATUSES } from "../../store/statuses.ts";
import { Badge, Button, CertaintyBadge } from "../../ui/index.ts";
import { pointingAt } from "../findings/pointing.ts";
import { Subject, type SubjectOptions, subjectOf } from "./Subject.tsx";
import { VerdictCard } from "./VerdictCard.tsx";

const WRENCH = <Wrench aria-hidden="true" />;

interface Props extends Pick<PanelProps, "plan" | "traffic" | "observed">, SubjectOptions {
  /** Findings about this launch together with the other nodes of its group. */
  ofGroup?: Finding[];
  assumed?: Assumed;
  /** Absent where the verdict is read-only. */
  onFix?(fix: Fix): void;
  children?: ReactNode;
}

export function VerdictPanel(props: Props): ReactElement {
  const { plan, traffic, ofGroup, onFix, assumed = [], onField, isExample } = props;
  const findings = findingsWithGroup(plan, ofGroup);
  const predicted = verdict(plan, findings);
  const { status, headline, figures } = props.observed ? verdictWithLog(predicted, plan, props.observed) : predicted;
  const top = findings.find((finding) => finding.severity !== "note" && finding.fix);
  const { fix } = top ?? {};
  const fixButton = top && fix && onFix && (
    <Button variant="primary" className="verdict-fix" onClick={() => onFix(fix)} {...pointingAt(top)}>
      {WRENCH}
      Fix: {fix.summary}
    </Button>
  );
  return (
    <VerdictCard
      tone={STATUSES[status].tone}
      subject={<Subject {...subjectOf(plan, assumed)} onField={onField} isExample={isExample} />}
      headline={headline}
      figures={[...figures, ...(traffic && plan.starts ? trafficFigures(plan, traffic) : [])]}
      action={fixButton}
    >
      {!plan.starts && (
        <p className="verdict-failure">
          {plan.failure.message} Start-up stops at the rule <code>{plan.failure.rule}</code>.{" "}
          <CertaintyBadge certainty={plan.failure.certainty} />
        </p>
      )}
      {plan.unmodelled.map(({ message: caveat }) => (
        <p key={caveat} className="verdict-caveat">
          <Badge>Not modelled</Badge> {caveat}
        </p>
      ))}
      {props.children}
    </VerdictCard>
  );
}
