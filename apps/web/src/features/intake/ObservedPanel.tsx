import { compareObserved } from "@rungs/formats/logs/startup";
import { count } from "@rungs/planner/deployment";
import type { ReactElement } from "react";
import { currentSource } from "../../store/actions.ts";
import { useLogIsOutdated } from "../../store/hooks.ts";
import type { PanelProps } from "../../store/panel-props.ts";
import { commit, useDocument } from "../../store/store.ts";
import { Badge, Button, type Column, DataTable, Note, Panel } from "../../ui/index.ts";
import "./intake.css";

const COLUMNS: Column<ReturnType<typeof compareObserved>[number]>[] = [
  { header: "What", cell: (row) => row.label },
  { header: "Predicted", cell: (row) => row.predicted },
  { header: "Observed", cell: (row) => row.observed },
  {
    header: "Match",
    cell: (row) => (row.agrees ? <Badge tone="good">agrees</Badge> : <Badge tone="error">differs</Badge>),
  },
];

export function ObservedPanel({ plan, log: observed }: PanelProps): ReactElement {
  const isBesideCommand = useDocument(({ content }) => content.source.log !== undefined);
  const isOutdated = useLogIsOutdated();
  const rows = observed ? compareObserved(plan, observed) : [];
  const differing = rows.filter((row) => !row.agrees).length;
  const remove = isBesideCommand && (
    <Button size="small" variant="quiet" onClick={() => commit({ source: { ...currentSource(), log: undefined } })}>
      Remove the log
    </Button>
  );
  return (
    <Panel title="Your start-up log" tools={remove} className="observed">
      {rows.length === 0 && <Note>The log ends before it shows a ladder or a graph count. Paste more of it.</Note>}
      {rows.length > 0 && differing === 0 && (
        <Note tone={observed?.failure ? "neutral" : "good"}>Your server did what Rungs predicts.</Note>
      )}
      {differing > 0 && isOutdated && (
        <Note>
          This log is from before your edit, so the two may differ. Start the server again to check the new command.
        </Note>
      )}
      {differing > 0 && !isOutdated && (
        <Note tone="warning">
          Your server differs from the prediction in {count(differing, "figure")} of {rows.length}. If the command,
          release, device and model here are those of the log, trust the log.
        </Note>
      )}
      {rows.length > 0 && <DataTable caption="Predicted beside observed" columns={COLUMNS} rows={rows} />}
    </Panel>
  );
}
