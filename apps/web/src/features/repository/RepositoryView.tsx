import { STATUS_ORDER } from "@rungs/formats/check";
import { count, formatNumber } from "@rungs/planner/deployment";
import { familyOf, findRelease } from "@rungs/planner/engines";
import { ShareBar } from "../../charts/ShareBar.tsx";
import type { Folder } from "../../store/folder.ts";
import { showFolder } from "../../store/folder.ts";
import { notify } from "../../store/notice.ts";
import { STATUSES } from "../../store/statuses.ts";
import type { Tone } from "../../ui/tone.ts";
import { columnsFor } from "./columns.tsx";
import { PatchPanel } from "./PatchPanel.tsx";
import { patchOf } from "./patch.ts";
import "./repository.css";
import { RELEASES } from "@rungs/planner/engines";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { open, useDocument } from "../../store/store.ts";
import { Badge, Button, DataTable, Note, Panel, Select } from "../../ui/index.ts";
import { type Row, sourceOfRow, type Table, tableOf } from "./rows.ts";

const ROWS_AT_FIRST = 200;
const MOST_FAULTS = 50;
const TARGETS = [
  { value: "", label: "No other release" },
  ...RELEASES.filter(({ purpose }) => !purpose).map(({ id, label }) => ({
    value: id,
    label,
    group: familyOf(id).label,
  })),
];

async function openRow(folder: Folder, row: Row): Promise<void> {
  open({ ...useDocument.getState().content, source: await sourceOfRow(folder, row) });
  showFolder(false);
  notify({
    tone: "note",
    text: `This is a copy of ${row.path}.`,
    action: { label: "Back to the table", run: () => showFolder(true) },
  });
}

function totalsOf(rows: readonly Row[]): { tone: Tone; word: string; total: number }[] {
  return STATUS_ORDER.map((status) => ({
    ...STATUSES[status],
    total: rows.filter(({ verdict }) => verdict.status === status).length,
  }));
}

function Shares({ rows }: Table): ReactElement {
  const parts = totalsOf(rows).flatMap(({ tone, word, total }) =>
    total > 0 ? { name: word, amount: total, colour: `var(--${tone === "neutral" ? "traffic" : tone})` } : [],
  );
  return (
    <div aria-hidden="true">
      <ShareBar parts={parts} format={formatNumber} />
    </div>
  );
}

function Totals({ rows }: Table): ReactElement {
  const totals = totalsOf(rows);
  const worse = rows.filter(({ move }) => move?.change === "worse").length;
  return (
    <>
      {count(rows.length, "launch", "launches")}
      {totals.map(
        ({ tone, word, total }) =>
          total > 0 && <Badge key={word} tone={tone}>{`${word}: ${formatNumber(total)}`}</Badge>,
      )}
      {rows.some(({ move }) => move) && (
        <Badge tone={worse > 0 ? "warning" : "good"}>worse after the move: {formatNumber(worse)}</Badge>
      )}
    </>
  );
}

/** Every launch of a folder. It stays mounted behind the dashboard, so that its order and its target last. */
export function RepositoryView({ folder, isShown }: { folder: Folder; isShown: boolean }): ReactElement {
  const [target, setTarget] = useState("");
  const [share, setShare] = useState(0);
  const [most, setMost] = useState(ROWS_AT_FIRST);
  const { data, error, isFetching } = useQuery({
    queryKey: ["folder", folder.id, target],
    queryFn: async ({ signal }) => ({ ...(await tableOf(folder, target, signal, setShare)), target }),
    placeholderData: keepPreviousData,
  });
  const patch = useMutation({ mutationFn: (table: Table) => patchOf(folder, table, target) });
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (isShown && heading.current?.focus()), [isShown]);
  const isBusy = isFetching || patch.isPending;
  const fault = error ?? patch.error;

  return (
    <div className="repository" hidden={!isShown}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {folder.name}
        </h2>
        <p role="status">
          {isFetching ? <progress value={share} aria-label="Checking the files" /> : data && <Totals {...data} />}
        </p>
        <Select
          label="Compare with"
          value={target}
          options={TARGETS}
          onChange={(id) => {
            setTarget(id);
            patch.reset();
          }}
        />
        <Button
          variant="primary"
          disabled={!data?.rows.length}
          aria-disabled={isBusy}
          onClick={() => data && !isBusy && patch.mutate(data)}
        >
          {patch.isPending ? "Making the patch…" : target ? "Patch for the move" : "Patch with all fixes"}
        </Button>
        <Button aria-label="Close the table" onClick={() => showFolder(false)}>
          <X aria-hidden="true" />
        </Button>
      </header>
      {data && data.rows.length > 1 && isShown && <Shares {...data} />}
      {fault && <Note tone="error">{fault.message}</Note>}
      {patch.data && <PatchPanel patch={patch.data} isMove={target !== ""} />}
      {data?.rows.length === 0 && (
        <Note>None of these files starts vLLM. Binaries, and what .gitignore names, are passed over.</Note>
      )}
      {data && data.rows.length > 0 && (
        <Panel title="Launches">
          <DataTable
            caption="Every launch"
            columns={columnsFor(data.target && findRelease(data.target).label, (row) => openRow(folder, row))}
            rows={data.rows}
            most={most}
          />
          {data.rows.length > most && (
            <Button onClick={() => setMost(most * 3)}>Show more of the {formatNumber(data.rows.length)}</Button>
          )}
          {data.rows.some(({ assumed }) => assumed.length > 0) && (
            <p className="muted">
              A <code>rungs.yaml</code> in the folder can name the release, device and model that are now assumed.
            </p>
          )}
        </Panel>
      )}
      {data && data.faults.length > 0 && (
        <Panel title={`Not read: ${formatNumber(data.faults.length)}`}>
          <ul className="repository-notes">
            {data.faults.slice(0, MOST_FAULTS).map(({ path, error: { line, message } }) => (
              <li key={path}>
                <code>{line ? `${path}:${line}` : path}</code> {message}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
