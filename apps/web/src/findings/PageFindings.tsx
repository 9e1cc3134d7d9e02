import type { Step } from "@rungs/planner/engines";
import { type ReactElement, useMemo } from "react";
import { showTab } from "../page/show-tab.ts";
import type { PanelProps } from "../panels/panel-props.ts";
import { applyFixToText } from "../store/actions.ts";
import { useDocument } from "../store/store.ts";
import { FindingsPanel } from "./FindingsPanel.tsx";
import { groupFindings } from "./group-findings.ts";

function showStep(step: Step): void {
  showTab("step", { step });
}

/** The findings on the page's document, with their fixes shown against its text. */
export function PageFindings({ plan, traffic }: PanelProps): ReactElement {
  const source = useDocument((state) => state.lastGood);
  const isStale = useDocument(({ content, lastGood }) => content.source !== lastGood);
  const ofGroup = useMemo(() => source && groupFindings(source), [source]);
  return (
    <FindingsPanel
      plan={plan}
      traffic={traffic}
      ofGroup={ofGroup}
      source={source}
      onFix={isStale ? undefined : applyFixToText}
      onStep={showStep}
    />
  );
}
