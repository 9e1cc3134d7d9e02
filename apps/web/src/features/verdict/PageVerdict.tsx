import { verdict } from "@rungs/planner/findings";
import type { ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { applyFixToText } from "../../store/actions.ts";
import type { Source } from "../../store/document.ts";
import { findingsOf } from "../../store/findings-of.ts";
import { useLogIsOutdated } from "../../store/hooks.ts";
import { groupFindings } from "../../store/nodes.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { judgedSource } from "../../store/resting.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { Badge, Button } from "../../ui/index.ts";
import { isExample } from "../examples/examples.ts";
import { goToField } from "../form/go-to-field.ts";
import { VerdictCard } from "./VerdictCard.tsx";
import { VerdictPanel } from "./VerdictPanel.tsx";
import { WorseNode } from "./WorseNode.tsx";

/** Why the text gives no plan. Undefined where it gives one. */
function obstacleOf(source: Source): { headline: string; reason: string; asks?: string; isRefused?: true } | undefined {
  const { plan, loading, remarks, questions, launch } = understand(source);
  const error = remarks.find((remark) => remark.severity === "error");
  const [question] = questions;
  if (plan) return undefined;
  if (loading) return { headline: "Reading the text…", reason: "The reader for this kind of file is loading." };
  if (launch?.imported.rejected)
    return { headline: "The engine would refuse this command", reason: launch.imported.rejected, isRefused: true };
  if (error) return { headline: "The command cannot be read as it stands", reason: error.text };
  if (question?.field === "model") return { headline: "Which model is this?", reason: question.text, asks: "model" };
  if (question) return { headline: "A value is missing", reason: question.text, asks: "answer" };
  return { headline: "Paste a launch command", reason: "Or drop a script, a manifest or a log, or pick an example." };
}

/** The verdict on the page's document. An earlier text's verdict never stands as the headline of a broken one. */
export function PageVerdict({ plan, traffic, observed, actions }: Partial<PanelProps>): ReactElement | undefined {
  const obstacle = useDocument(useShallow((state) => obstacleOf(judgedSource(state))));
  const assumed = useDocument(
    useShallow((state) => understand(judgedSource(state)).assumptions.map(({ field }) => field)),
  );
  const ofGroup = useDocument(useShallow((state) => groupFindings(judgedSource(state))));
  const showsExample = useDocument(({ content }) => isExample(content.source.text));
  const logIsOutdated = useLogIsOutdated();
  if (obstacle === undefined) {
    return (
      plan && (
        <VerdictPanel
          plan={plan}
          traffic={traffic}
          observed={logIsOutdated ? undefined : observed}
          ofGroup={ofGroup}
          assumed={assumed}
          isExample={showsExample}
          onField={actions && goToField}
          onFix={actions && applyFixToText}
        >
          <WorseNode />
        </VerdictPanel>
      )
    );
  }
  const { headline, reason, asks, isRefused } = obstacle;
  const action = asks && (
    <Button variant="primary" className="verdict-fix" onClick={() => goToField(asks)}>
      {asks === "model" ? "Choose the model" : "Give the value"}
    </Button>
  );
  const subject = (
    <p className="verdict-subject">
      {plan ? (
        <>
          <Badge tone="warning">Last good picture below</Badge> {verdict(plan, findingsOf(plan)).headline}
        </>
      ) : (
        "No prediction yet"
      )}
    </p>
  );
  return (
    <VerdictCard
      tone={isRefused ? "error" : "neutral"}
      subject={subject}
      headline={headline}
      figures={[reason]}
      action={action}
    >
      <WorseNode />
    </VerdictCard>
  );
}
