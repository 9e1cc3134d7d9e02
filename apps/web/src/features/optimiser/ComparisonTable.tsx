import type { SideBySide } from "@rungs/planner/optimiser";
import type { ReactElement } from "react";
import { type Column, DataTable, ToneIcon, toneClass } from "../../ui/index.ts";
import "./ComparisonTable.css";

type Row = SideBySide["sections"][number]["rows"][number];

/** An arrow before the figure would read as "down by". */
function Changed({ change, text }: Pick<Row, "change"> & { text: string | undefined }): ReactElement {
  const tone = change === "better" ? "good" : "warning";
  return (
    <strong className={toneClass(tone)} title={change}>
      <ToneIcon tone={tone} />
      {text}
      <span className="visually-hidden">, {change}</span>
    </strong>
  );
}

export function ComparisonTable({
  comparison: { columns, hasProposal, sections },
}: {
  comparison: SideBySide;
}): ReactElement {
  const ladders = columns.map(
    (header, index): Column<Row> => ({
      header,
      numeric: true,
      cell: ({ cells, change }) =>
        hasProposal && index === 1 && change ? <Changed change={change} text={cells[index]} /> : cells[index],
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
