import { formatShare } from "@rungs/planner/cost";
import { formatSizes } from "@rungs/planner/deployment";
import type { Candidate, Survey } from "@rungs/planner/optimiser";
import type { ReactElement } from "react";
import { type Column, DataTable } from "../../ui/index.ts";

type Row = Candidate & { label: string };

const COLUMNS: Column<Row>[] = [
  { header: "Ladder", cell: ({ label }) => label },
  {
    header: "Graphs",
    numeric: true,
    cell: ({ graphs, drafter_graphs }) =>
      drafter_graphs > 0 ? `${graphs - drafter_graphs} + ${drafter_graphs} drafter` : graphs,
  },
  { header: "Padding", numeric: true, cell: ({ score }) => formatShare(score.padded.total) },
  { header: "No graph", numeric: true, cell: ({ score }) => formatShare(score.steps.eager + score.steps.crash) },
  { header: "Sizes", cell: ({ ladder }) => formatSizes(ladder, 6) },
];

export function FrontierTable({ survey: { present, baselines, frontier } }: { survey: Survey }): ReactElement {
  const rows = [
    { ...present, label: "Present" },
    ...baselines,
    ...frontier.map((best) => ({ ...best, label: "Best" })),
  ];
  return <DataTable className="optimiser-table" caption="Padding for each budget" columns={COLUMNS} rows={rows} />;
}
