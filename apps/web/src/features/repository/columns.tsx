import type { ReactElement, ReactNode } from "react";
import { STATUSES, TREND_TONES } from "../../store/statuses.ts";
import { Badge, type Column, ToneIcon, toneClass } from "../../ui/index.ts";
import { byMove, byVerdict, type Row } from "./rows.ts";

const ORDER = new Intl.Collator("en", { numeric: true });

function VerdictCell({ verdict: { status, headline, figures }, refusal }: Row): ReactElement {
  const { tone } = STATUSES[status];
  const needsReason = status === "unknown" || refusal !== undefined;
  return (
    <span className={`repository-verdict ${toneClass(tone)}`}>
      <ToneIcon tone={tone} />
      <span>
        {headline}
        {needsReason && <small>{figures[0]}</small>}
      </span>
    </span>
  );
}

function moveCell({ move, verdict }: Row): ReactNode {
  if (!move) return undefined;
  const { change, gained, differences, verdict: then } = move;
  const [harm] = gained.filter(({ severity }) => severity !== "note");
  const said = !then
    ? "Another platform: it stays on its release."
    : (harm?.title ?? (then.headline === verdict.headline ? differences.join(" · ") : then.headline));
  return (
    <>
      <Badge tone={harm?.severity === "error" ? "error" : TREND_TONES[change]}>{change}</Badge> {said}
    </>
  );
}

function fact(header: string, key: "model" | "release" | "device", field: Row["assumed"][number]): Column<Row> {
  return {
    header,
    compare: (one, other) => ORDER.compare(one[key] ?? "", other[key] ?? ""),
    cell: (row) => (
      <>
        {row[key]}
        {row.assumed.includes(field) && <small>assumed</small>}
      </>
    ),
  };
}

/** `target` is the name of the release to compare with. */
export function columnsFor(target: string | undefined, onOpen: (row: Row) => void): Column<Row>[] {
  const launch: Column<Row> = {
    header: "Launch",
    compare: (one, other) => ORDER.compare(one.path, other.path) || one.line - other.line,
    cell: (row) => (
      <>
        <button type="button" className="text-button" title="Open it in the dashboard" onClick={() => onOpen(row)}>
          {row.path}:{row.line}
        </button>
        {row.label && <small>{row.label}</small>}
      </>
    ),
  };
  return [
    launch,
    { header: "Verdict", compare: byVerdict, cell: VerdictCell },
    ...(target ? [{ header: `On ${target}`, compare: byMove, cell: moveCell }] : []),
    fact("Model", "model", "model"),
    fact("Release", "release", "engine"),
    fact("Device", "device", "device"),
  ];
}
