import { formatNumber, givenValue } from "@rungs/planner/deployment";
import { defaultLadderEdits } from "@rungs/planner/engines";
import { Plus } from "lucide-react";
import { type MouseEvent, memo, type ReactElement, useState } from "react";
import type { PanelActions } from "../../store/panel-props.ts";
import { Button, NumberField, ToneIcon, toneClass } from "../../ui/index.ts";
import type { RungEditor } from "./use-rung-editor.ts";

const PLUS = <Plus aria-hidden="true" />;

const SizeField = memo(function SizeField({
  size,
  onChange,
}: {
  size?: number;
  onChange(size?: number): void;
}): ReactElement {
  return (
    <NumberField
      label="New rung, in tokens"
      hideLabel
      placeholder="tokens"
      min={1}
      value={size}
      onChange={onChange}
      onClear={onChange}
    />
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
  const [size, setSize] = useState<number>();
  const { tokens_per_request } = plan.facts;
  const unit = tokens_per_request > 1 && `Rungs are in tokens, ${tokens_per_request} a request.`;
  const more = beyond > 1 && `${formatNumber(beyond)} more lie beyond the axis.`;
  const tone = outcome?.faithful ? "good" : "warning";

  // A sandboxed frame submits no form, but Enter in the field still clicks the submit button.
  function add(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    const refused = event.currentTarget.form?.querySelector("[aria-invalid=true]");
    if (size !== undefined && !refused) editor.change({ add: size });
  }

  return (
    <div className="rung-tools">
      <div className="rung-tools-words">
        {!outcome && (
          <p>
            Click the rail to add a rung, drag one to move it, select one to remove it. {unit} {more}
          </p>
        )}
        <p role="status" aria-label="Last rung change" className={`rung-tools-outcome ${toneClass(tone)}`}>
          {outcome && <ToneIcon tone={tone} />}
          {outcome?.message}
        </p>
      </div>
      <form>
        {givenValue(plan.deployment, plan.facts.ladder_rules.path) !== undefined && (
          <Button size="small" variant="quiet" onClick={() => actions.edit(defaultLadderEdits(plan))}>
            Use the default ladder
          </Button>
        )}
        <div data-own-undo>
          <SizeField size={size} onChange={setSize} />
        </div>
        <Button size="small" type="submit" disabled={size === undefined} onClick={add}>
          {PLUS}
          Add rung
        </Button>
      </form>
    </div>
  );
}
