import type { Comparison } from "@rungs/planner/optimiser";
import type { ReactElement } from "react";
import "./ComparisonTable.css";

export function ComparisonTable({ comparison: { columns, sections } }: { comparison: Comparison }): ReactElement {
  return (
    <table className="ladder-comparison" aria-label="The proposal beside the present ladder">
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {sections.map(({ title, rows }) => (
        <tbody key={title}>
          <tr>
            <th scope="rowgroup" colSpan={columns.length + 1}>
              {title}
            </th>
          </tr>
          {rows.map(({ label, cells }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {columns.map((column, index) => (
                <td key={column} className={column === "Proposal" ? "ladder-comparison-proposal" : undefined}>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
