import type { ReactElement, ReactNode } from "react";
import { useState } from "react";
import "./DataTable.css";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Aligned right, so that digits line up. */
  numeric?: boolean;
  /** Makes its header a button that sorts by it. */
  compare?(one: Row, other: Row): number;
}

interface Props<Row> {
  /** The table's name, for screen readers. */
  caption: string;
  /** The first column heads each row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  className?: string;
  /** Only so many are drawn, once they are sorted. */
  most?: number;
}

export function DataTable<Row>({ caption, columns, rows, className = "", most }: Props<Row>): ReactElement {
  const [order, setOrder] = useState<{ header: string; sign: 1 | -1 }>();
  const compare = columns.find(({ header }) => header === order?.header)?.compare;
  const sorted = order && compare ? rows.toSorted((one, other) => order.sign * compare(one, other)) : rows;
  const directionOf = ({ header }: Column<Row>): "ascending" | "descending" | undefined =>
    order?.header !== header ? undefined : order.sign > 0 ? "ascending" : "descending";
  const alignment = (column: Column<Row>): string | undefined => (column.numeric ? "data-table-numeric" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long or wide table
    <section className={`data-table ${className}`} aria-label={caption} tabIndex={0}>
      <table aria-label={caption}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={alignment(column)} aria-sort={directionOf(column)}>
                {column.compare ? (
                  <button
                    type="button"
                    className="data-table-sort"
                    onClick={() =>
                      setOrder({ header: column.header, sign: directionOf(column) === "ascending" ? -1 : 1 })
                    }
                  >
                    {column.header}
                    <span aria-hidden="true">
                      {{ ascending: "↑", descending: "↓", none: "↕" }[directionOf(column) ?? "none"]}
                    </span>
                  </button>
                ) : (
                  column.header
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, most).map((row, rowIndex) => (
            <tr key={rowIndex}>
              {columns.map((column, columnIndex) => {
                const Cell = columnIndex === 0 ? "th" : "td";
                return (
                  <Cell key={column.header} scope={columnIndex === 0 ? "row" : undefined} className={alignment(column)}>
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
