import type { Answer, Report } from "@rungs/formats/check";
import { trafficFigures } from "@rungs/planner/cost";
import type { Fix } from "@rungs/planner/findings";
import { Wrench } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { STATUSES } from "../../store/statuses.ts";
import { Badge, Button, CertaintyBadge } from "../../ui/index.ts";
import { pointingAt } from "../findings/pointing.ts";
import { Answers } from "./Answers.tsx";
import { Subject, type SubjectOptions, subjectOf } from "./Subject.tsx";
import { VerdictCard } from "./VerdictCard.tsx";

const WRENCH = <Wrench aria-hidden="true" />;

interface Props extends Pick<PanelProps, "traffic">, SubjectOptions {
  report: Pick<Report, "findings" | "verdict" | "assumptions" | "doubt"> & Pick<PanelProps, "plan">;
  onChoose?(choice: Answer["choice"]): void;
  /** Absent where the verdict is read-only. */
  onFix?(fix: Fix): void;
  children?: ReactNode;
}

export function VerdictPanel(props: Props): ReactElement {
  const { report, traffic, onFix, onChoose, onField, isExample } = props;
  const { plan, findings, doubt } = report;
  const { status, headline, figures } = report.verdict;
  const assumed = report.assumptions.map(({ field }) => field);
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
      {doubt && <Answers doubt={doubt} onChoose={onChoose} />}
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
