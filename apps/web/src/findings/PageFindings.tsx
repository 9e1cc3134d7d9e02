import type { Step } from "@rungs/planner/engines";
import { memo, type ReactElement } from "react";
import { showTab } from "../page/show-tab.ts";
import type { PanelProps } from "../panels/panel-props.ts";
import { applyAllFixes, applyFixToText } from "../store/actions.ts";
import type { Source } from "../store/document.ts";
import { groupFindings } from "../store/nodes.ts";
import { useDocument } from "../store/store.ts";
import { understand } from "../store/understand.ts";
import { useAfterTyping } from "../store/use-after-typing.ts";
import { FindingsPanel } from "./FindingsPanel.tsx";

function showStep(step: Step): void {
  showTab("step", { step });
}

interface Props extends Pick<PanelProps, "traffic"> {
  source: Source;
  canFix: boolean;
}

const SourceFindings = memo(function SourceFindings({ source, traffic, canFix }: Props): ReactElement | undefined {
  const { plan } = understand(source);
  const actions = { source, onFix: canFix ? applyFixToText : undefined, onFixAll: applyAllFixes, onStep: showStep };
  return plan && <FindingsPanel plan={plan} traffic={traffic} ofGroup={groupFindings(source)} {...actions} />;
});

/** The findings on the page's document. Each diff is a rewrite of its text, so out of sight they wait for a pause. */
export function PageFindings({ traffic }: PanelProps): ReactElement | undefined {
  const source = useAfterTyping(useDocument((state) => state.lastGood));
  const canFix = useDocument(({ content, lastGood }) => content.source === lastGood);
  return source && <SourceFindings source={source} traffic={traffic} canFix={canFix} />;
}
