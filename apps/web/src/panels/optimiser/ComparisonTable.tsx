import type { Comparison } from "@rungs/planner/optimiser";
import type { ReactElement } from "react";
import { type Column, DataTable } from "../../ui/index.ts";
import "./ComparisonTable.css";

type Row = Comparison["sections"][number]["rows"][number];

export function ComparisonTable({ comparison: { columns, sections } }: { comparison: Comparison }): ReactElement {
  const ladders = columns.map(
    (header, index): Column<Row> => ({
      header,
      numeric: true,
      cell: ({ cells }) => (header === "Proposal" ? <strong>{cells[index]}</strong> : cells[index]),
    }),
  );
  return (
    <div className="ladder-comparison">
      {sections.map(({ title, rows }) => (
        <DataTable
          key={title}
          caption={title}
          columns={[{ header: title, cell: ({ label }) => label }, ...ladders]}
          rows={rows}
        />
      ))}
    </div>
  );
}
