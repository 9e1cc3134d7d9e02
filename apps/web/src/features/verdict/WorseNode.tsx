import { type MouseEvent, memo, type ReactElement } from "react";
import { useShallow } from "zustand/react/shallow";
import { selectLaunch } from "../../store/actions.ts";
import { worseNode } from "../../store/nodes.ts";
import { STATUSES } from "../../store/statuses.ts";
import { useDocument } from "../../store/store.ts";
import { Button, Note } from "../../ui/index.ts";

/** The button goes once it is pressed, so the keyboard stays on the verdict. */
function showNode({ currentTarget }: MouseEvent, index: number): void {
  currentTarget.closest("section")?.focus();
  selectLaunch(index);
}

/** A good verdict on one launch must not pass for one on the whole text. */
export const WorseNode = memo(function WorseNode(): ReactElement | undefined {
  const worse = useDocument(useShallow(({ content }) => worseNode(content.source)));
  if (worse === undefined) return undefined;
  const show = (
    <Button size="small" onClick={(event) => showNode(event, worse.index)}>
      Show {worse.name}
    </Button>
  );
  return (
    <div className="verdict-other">
      <Note tone={STATUSES[worse.status].tone} actions={show}>
        <strong>Another node {STATUSES[worse.status].word}.</strong> {worse.headline}
      </Note>
    </div>
  );
});
