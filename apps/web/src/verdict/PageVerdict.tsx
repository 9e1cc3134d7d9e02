import type { ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import type { PanelProps } from "../panels/panel-props.ts";
import { applyFixToText } from "../store/actions.ts";
import type { Source } from "../store/document.ts";
import { useDocument } from "../store/store.ts";
import { understand } from "../store/understand.ts";
import { Badge, Note } from "../ui/index.ts";
import { VerdictPanel } from "./VerdictPanel.tsx";

/** Why the text gives no plan. Undefined where it gives one. */
function obstacleOf(source: Source): string | undefined {
  const { plan, loading, remarks, questions, launch } = understand(source);
  if (plan) return undefined;
  if (loading) return "Reading the text…";
  if (launch?.imported.rejected) return `The engine refuses your command. ${launch.imported.rejected}`;
  const problem = remarks.find((remark) => remark.severity === "error") ?? questions[0];
  return problem?.text ?? "The command box is empty. Paste a command, or pick an example.";
}

/** The verdict on the page's document, which says so when it is about an earlier text. */
export function PageVerdict({ plan, traffic }: Partial<PanelProps>): ReactElement {
  const obstacle = useDocument(({ content }) => obstacleOf(content.source));
  const assumed = useDocument(
    useShallow(({ content }) => understand(content.source).assumptions.map(({ field }) => field)),
  );
  if (plan === undefined) return <Note>{obstacle}</Note>;
  const stale = obstacle && (
    <p className="verdict-stale">
      <Badge tone="warning">Last good picture</Badge> {obstacle}
    </p>
  );
  return (
    <VerdictPanel
      plan={plan}
      traffic={traffic}
      stale={stale}
      assumed={assumed}
      onFix={stale ? undefined : applyFixToText}
    />
  );
}
