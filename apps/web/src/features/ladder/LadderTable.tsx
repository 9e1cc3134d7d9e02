import { formatRange } from "@rungs/planner/deployment";
import { type Segment, type Sweep, tokensRun } from "@rungs/planner/engines";
import type { Counts } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import { ChartTable } from "../../charts/ChartTable.tsx";
import { modeOf } from "../../charts/modes.ts";

export function LadderTable({
  caption,
  sweep,
  shares,
}: {
  caption: string;
  sweep: Sweep;
  shares: Counts;
}): ReactElement {
  const real = ({ from, to }: Segment): string => formatRange(from * sweep.tokens_per_unit, to * sweep.tokens_per_unit);
  const run = (segment: Segment): string =>
    segment.error ?? formatRange(tokensRun(sweep, segment, segment.from), tokensRun(sweep, segment, segment.to));
  return (
    <ChartTable
      caption={caption}
      axis={sweep.axis}
      rows={sweep.segments}
      modeOf={(segment) => modeOf(segment)}
      columns={[
        { header: "Real tokens", numeric: true, cell: real },
        { header: "Tokens run", numeric: true, cell: run },
      ]}
      shares={shares}
    />
  );
}
