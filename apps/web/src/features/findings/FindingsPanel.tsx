import { shareHit } from "@rungs/planner/cost";
import type { Finding } from "@rungs/planner/findings";
import type { ReactElement } from "react";
import type { PanelProps } from "../../store/panel-props.ts";
import { Button, Note, Panel } from "../../ui/index.ts";
import { type FindingActions, FindingCard } from "./FindingCard.tsx";
import "./findings.css";

interface Props extends Pick<PanelProps, "plan" | "traffic">, FindingActions {
  findings: Finding[];
  onFixAll(): void;
}

export function FindingsPanel({ plan, traffic, findings, onFixAll, ...actions }: Props): ReactElement {
  const tools = actions.onFix && findings.filter((finding) => finding.fix).length > 1 && (
    <Button size="small" onClick={onFixAll}>
      Fix all
    </Button>
  );
  return (
    <Panel title="Findings" tools={tools}>
      {findings.length === 0 ? (
        <Note tone="good">
          Nothing to fix. None of the crashes, cliffs or silent rewrites that Rungs knows applies.
        </Note>
      ) : (
        <ol className="findings">
          {findings.map((finding, index) => (
            <FindingCard
              key={`${finding.code} ${index}`}
              finding={finding}
              share={traffic && plan.starts ? shareHit(plan, finding, traffic) : undefined}
              {...actions}
            />
          ))}
        </ol>
      )}
    </Panel>
  );
}
