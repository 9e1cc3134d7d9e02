import type { Step } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";
import { memo, type ReactElement } from "react";
import { applyAllFixes, applyFixToText } from "../../store/actions.ts";
import { DETAILS } from "../../store/below-the-fold.ts";
import type { Source } from "../../store/document.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { showTab } from "../../store/show-tab.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import type { FindingActions } from "./FindingCard.tsx";
import { FindingsPanel } from "./FindingsPanel.tsx";

/** Remarks on the text stand under the command. */
function isAboutDeployment({ code }: Finding): boolean {
  return code !== "input";
}

function showStep(step: Step): void {
  showTab("step", { step });
}

interface Props extends Pick<PanelProps, "traffic">, Pick<FindingActions, "onStep"> {
  source: Source;
  canFix: boolean;
}

const SourceFindings = memo(function SourceFindings({ canFix, ...props }: Props): ReactElement | undefined {
  const { plan, findings } = understand(props.source);
  const fixes = { onFix: canFix ? applyFixToText : undefined, onFixAll: applyAllFixes };
  return plan && <FindingsPanel plan={plan} findings={findings.filter(isAboutDeployment)} {...props} {...fixes} />;
});

/** The findings on the document. Each diff is a rewrite of its text, so out of sight they wait for a pause. */
export function DocumentFindings({
  traffic,
  actions,
  onStep,
}: PanelProps & Pick<Props, "onStep">): ReactElement | undefined {
  const source = DETAILS.useSettled((state) => state.lastGood);
  const canFix = useDocument(({ content, lastGood }) => content.source === lastGood) && actions !== undefined;
  return source && <SourceFindings source={source} traffic={traffic} canFix={canFix} onStep={onStep} />;
}

/** Only the full page is sure to have a step inspector to point to. */
export function PageFindings(props: PanelProps): ReactElement {
  return <DocumentFindings {...props} onStep={showStep} />;
}
