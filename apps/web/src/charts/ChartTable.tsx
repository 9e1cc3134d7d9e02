import { formatWholeShare } from "@rungs/planner/cost";
import { formatNumber, formatRange } from "@rungs/planner/deployment";
import type { Axis } from "@rungs/planner/engines";
import type { Counts } from "@rungs/planner/traffic";
import { type ReactElement, useState } from "react";
import { Button, type Column, DataTable } from "../ui/index.ts";
import { ModeBadge } from "./ModeBadge.tsx";
import type { Mode } from "./modes.ts";
import type { Range } from "./series/ranges.ts";
import { sharesWithin } from "./series/traffic.ts";
import { AXIS_WORDS } from "./words.ts";

interface Props<Row> {
  caption: string;
  axis: Axis;
  rows: readonly Row[];
  modeOf(row: Row): Mode;
  /** Those between the batches and their mode, which come first, and their share of the traffic. */
  columns: readonly Column<Row>[];
  shares: Counts;
}

const PAGE = 100;

/** A row for each range of batches, a page at a time. */
export function ChartTable<Row extends Range>({
  caption,
  axis,
  rows,
  modeOf,
  columns,
  shares,
}: Props<Row>): ReactElement {
  const [wanted, setWanted] = useState(0);
  const first = wanted < rows.length ? wanted : 0;
  const page = rows.slice(first, first + PAGE);
  const traffic = new Map(sharesWithin(shares, page).map(({ from, share }) => [from, share]));
  const all: Column<Row>[] = [
    { header: AXIS_WORDS[axis].heading, cell: ({ from, to }) => formatRange(from, to) },
    { header: "Mode", cell: (row) => <ModeBadge mode={modeOf(row)} /> },
    ...columns,
  ];
  if (shares.length > 0) {
    all.push({ header: "Of your steps", numeric: true, cell: ({ from }) => formatWholeShare(traffic.get(from) ?? 0) });
  }
  return (
    <>
      <DataTable className="chart-table" caption={caption} columns={all} rows={page} />
      {rows.length > PAGE && (
        <div className="chart-pager">
          Rows {formatRange(first + 1, first + page.length)} of {formatNumber(rows.length)}
          <Button size="small" disabled={first === 0} onClick={() => setWanted(first - PAGE)}>
            Previous
          </Button>
          <Button size="small" disabled={first + PAGE >= rows.length} onClick={() => setWanted(first + PAGE)}>
            Next
          </Button>
        </div>
      )}
    </>
  );
}
