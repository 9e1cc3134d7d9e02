import type { ReactElement, ReactNode } from "react";
import "./DataTable.css";

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Aligned right, so that digits line up. */
  numeric?: boolean;
}

interface Props<Row> {
  /** The table's name, for screen readers. */
  caption: string;
  /** The first column heads each row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  className?: string;
}

export function DataTable<Row>({ caption, columns, rows, className = "" }: Props<Row>): ReactElement {
  const alignment = (column: Column<Row>): string | undefined => (column.numeric ? "data-table-numeric" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long or wide table
    <section className={`data-table ${className}`} aria-label={caption} tabIndex={0}>
      <table aria-label={caption}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.header} scope="col" className={alignment(column)}>
                {column.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, rowIndex) => (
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
