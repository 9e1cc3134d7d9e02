import { trafficFigures } from "@rungs/planner/cost";
import { findRelease, type Plan } from "@rungs/planner/engines";
import { type Finding, type Fix, type Verdict, verdict } from "@rungs/planner/findings";
import { Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { pointingAt } from "../findings/pointing.ts";
import type { PanelProps } from "../panels/panel-props.ts";
import { findingsWithGroup } from "../store/findings-of.ts";
import { Badge, Button, CertaintyBadge, type Tone } from "../ui/index.ts";
import { VerdictCard } from "./VerdictCard.tsx";

const TONES: Record<Verdict["status"], Tone> = {
  fails: "error",
  crashes: "error",
  degraded: "warning",
  healthy: "good",
};

interface Props extends Pick<PanelProps, "plan" | "traffic"> {
  /** Findings about this launch together with the other nodes of its group. */
  ofGroup?: Finding[];
  /** The fields that were assumed, and the way to change one. */
  assumed?: readonly string[];
  onAssumed?(field: string): void;
  /** Absent where the verdict is read-only. */
  onFix?(fix: Fix): void;
}

function Subject({ plan, assumed = [], onAssumed }: Props): ReactElement {
  const { engine, device, model } = plan.deployment;
  const parts = { engine: findRelease(engine).label, device, model: model.name ?? model.architecture };
  return (
    <ul className="verdict-list verdict-subject">
      {Object.entries(parts).map(([field, text]) => (
        <li key={field}>
          {assumed.includes(field) ? (
            <button type="button" className="text-button" title="Change it" onClick={() => onAssumed?.(field)}>
              {text} (assumed)
            </button>
          ) : (
            text
          )}
        </li>
      ))}
      {plan.starts && plan.runner && <li>{plan.runner.toUpperCase()} runner</li>}
      {plan.starts && plan.mode !== "TORCHAIR" && <li>mode {plan.mode}</li>}
    </ul>
  );
}

function caveatsOf({ deployment, unmodelled }: Plan): string[] {
  const { engine, reported_release } = deployment;
  const caveats = unmodelled.map(({ message }) => message);
  if (reported_release === undefined || unmodelled.some(({ subject }) => subject === "engine")) return caveats;
  const { label } = findRelease(engine);
  return [
    `Release ${reported_release} is shown as the nearest, ${label}. Drop a start-up log to check it.`,
    ...caveats,
  ];
}

export function VerdictPanel(props: Props): ReactElement {
  const { plan, traffic, ofGroup, onFix } = props;
  const findings = findingsWithGroup(plan, ofGroup);
  const { status, headline, figures } = verdict(plan, findings);
  const top = findings.find((finding) => finding.severity !== "note" && finding.fix);
  const { fix } = top ?? {};
  const fixButton = top && fix && onFix && (
    <Button variant="primary" className="verdict-fix" onClick={() => onFix(fix)} {...pointingAt(top)}>
      <Wrench aria-hidden="true" />
      Fix: {fix.summary}
    </Button>
  );
  return (
    <VerdictCard
      tone={TONES[status]}
      subject={<Subject {...props} />}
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
      {caveatsOf(plan).map((caveat) => (
        <p key={caveat} className="verdict-caveat">
          <Badge>Not modelled</Badge> {caveat}
        </p>
      ))}
    </VerdictCard>
  );
}
