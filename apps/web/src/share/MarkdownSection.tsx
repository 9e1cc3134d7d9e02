import type { ReactElement } from "react";
import type { PanelProps } from "../panels/panel-props.ts";
import { nodesToShare } from "../store/links.ts";
import { groupFindings } from "../store/nodes.ts";
import { useDocument } from "../store/store.ts";
import { CopyButton } from "../ui/index.ts";
import { useShareAddress } from "./address.ts";
import { markdownSummary } from "./markdown.ts";

export function MarkdownSection({ plan, traffic }: PanelProps): ReactElement {
  const { address, fragment } = useShareAddress();
  const source = useDocument(({ content, lastGood }) => lastGood ?? content.source);
  const about = { assumed: nodesToShare(source).assumed, ofGroup: groupFindings(source) };
  const summary = markdownSummary(plan, traffic, address + fragment, about);
  return (
    <>
      <div className="share-row">
        <p className="field-message">The verdict, the findings and a clean command, for a wiki or a pull request.</p>
        <CopyButton variant="primary" text={() => summary}>
          Copy Markdown
        </CopyButton>
      </div>
      <textarea className="share-text" aria-label="Markdown summary" readOnly rows={16} value={summary} />
    </>
  );
}
