import type { ReactElement } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { CopyButton } from "../../ui/index.ts";
import { useShareAddress } from "./address.ts";
import { markdownSummary } from "./markdown.ts";
import { useSharedNode } from "./use-shared-node.ts";

export function MarkdownSection({ plan, baseline, traffic }: PanelProps): ReactElement {
  const { address, fragment } = useShareAddress({ baseline, traffic });
  const summary = markdownSummary(plan, { traffic, baseline }, address + fragment, useSharedNode());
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
