import { formatNumber, givenValue } from "@rungs/planner/deployment";
import { defaultLadderEdits } from "@rungs/planner/engines";
import { Plus } from "lucide-react";
import { type MouseEvent, memo, type ReactElement, useState } from "react";
import type { PanelActions } from "../../store/panel-props.ts";
import { Button, NumberField, ToneIcon, toneClass } from "../../ui/index.ts";
import { useHandler } from "../../ui/use-handler.ts";
import type { Outcome } from "./change-rung.ts";
import type { RungEditor } from "./use-rung-editor.ts";

interface ToolsProps {
  /** What to say of the rungs, until there is an outcome. */
  remarks: string;
  outcome: Outcome | undefined;
  hasOwnLadder: boolean;
  /** Without a size, it asks for the default ladder. */
  onAsk(size?: number): void;
}

const Tools = memo(function Tools({ remarks, outcome, hasOwnLadder, onAsk }: ToolsProps): ReactElement {
  const [size, setSize] = useState<number>();
  const tone = outcome?.faithful ? "good" : "warning";
  // A sandboxed frame submits no form, but Enter in the field still clicks the submit button.
  function add(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    const refused = event.currentTarget.form?.querySelector("[aria-invalid=true]");
    if (size !== undefined && !refused) onAsk(size);
  }
  return (
    <div className="rung-tools">
      <div className="rung-tools-words">
        {!outcome && <p>Click the rail to add a rung, drag one to move it, select one to remove it. {remarks}</p>}
        <p role="status" aria-label="Last rung change" className={`rung-tools-outcome ${toneClass(tone)}`}>
          {outcome && <ToneIcon tone={tone} />}
          {outcome?.message}
        </p>
      </div>
      <form>
        {hasOwnLadder && (
          <Button size="small" variant="quiet" onClick={() => onAsk()}>
            Use the default ladder
          </Button>
        )}
        <div data-own-undo>
          <NumberField
            label="New rung, in tokens"
            hideLabel
            placeholder="tokens"
            min={1}
            value={size}
            onChange={setSize}
            onClear={() => setSize(undefined)}
          />
        </div>
        <Button size="small" type="submit" disabled={size === undefined} onClick={add}>
          <Plus aria-hidden="true" /> Add rung
        </Button>
      </form>
    </div>
  );
});

interface Props {
  editor: RungEditor;
  actions: PanelActions;
  /** How many rungs lie beyond the axis. */
  beyond: number;
}

/** Says how to use the rail and what the last change did, and takes an exact size where pixels are too coarse. */
export function RungTools({ editor, actions, beyond }: Props): ReactElement {
  const { plan, outcome } = editor;
  const { tokens_per_request, ladder_rules } = plan.facts;
  const unit = tokens_per_request > 1 ? `Rungs are in tokens, ${tokens_per_request} a request.` : "";
  const more = beyond > 1 ? `${formatNumber(beyond)} more lie beyond the axis.` : "";
  const ask = useHandler((size?: number) =>
    size === undefined ? actions.edit(defaultLadderEdits(plan)) : editor.change({ add: size }),
  );
  const hasOwnLadder = givenValue(plan.deployment, ladder_rules.path) !== undefined;
  return <Tools remarks={`${unit} ${more}`} outcome={outcome} hasOwnLadder={hasOwnLadder} onAsk={ask} />;
}
