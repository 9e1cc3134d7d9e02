import type { ReactElement } from "react";
import { applyFixToText, choose, quotesFix } from "../../store/actions.ts";
import { useLastGood, useUnderstanding } from "../../store/hooks.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { STATUSES } from "../../store/statuses.ts";
import { useDocument } from "../../store/store.ts";
import { asksForValue } from "../../store/understand.ts";
import { Badge, Button } from "../../ui/index.ts";
import { isExample } from "../examples/examples.ts";
import { goToField } from "../form/go-to-field.ts";
import { VerdictCard } from "./VerdictCard.tsx";
import { VerdictPanel } from "./VerdictPanel.tsx";
import { WorseNode } from "./WorseNode.tsx";

/** The verdict on the page's document. An earlier text's verdict never stands as the headline of a broken one. */
export function PageVerdict({
  traffic,
  actions,
  hasForm = true,
}: Partial<PanelProps> & { hasForm?: boolean }): ReactElement {
  const report = useUnderstanding();
  const lastGood = useLastGood();
  const source = useDocument(({ resting }) => resting);
  const showsExample = useDocument(({ content }) => isExample(content.source.text));
  const { plan, verdict } = report;
  if (plan) {
    const editing = actions && { onField: hasForm ? goToField : undefined, onFix: applyFixToText, onChoose: choose };
    return (
      <VerdictPanel report={{ ...report, plan }} traffic={traffic} isExample={showsExample} {...editing}>
        <WorseNode />
      </VerdictPanel>
    );
  }
  const mend = hasForm ? quotesFix(source) : undefined;
  const action = mend ? (
    <Button variant="primary" className="verdict-fix" onClick={mend.apply}>
      Fix: {mend.summary}
    </Button>
  ) : (
    asksForValue(report) && (
      <Button variant="primary" className="verdict-fix" onClick={() => goToField("answer")}>
        Give the value
      </Button>
    )
  );
  const subject = (
    <p className="verdict-subject">
      {lastGood ? (
        <>
          <Badge tone="warning">Last good picture below</Badge> {lastGood.verdict.headline}
        </>
      ) : (
        "No prediction yet"
      )}
    </p>
  );
  return (
    <VerdictCard
      tone={STATUSES[verdict.status].tone}
      subject={subject}
      headline={verdict.headline}
      figures={verdict.figures}
      action={action}
    >
      <WorseNode />
    </VerdictCard>
  );
}
