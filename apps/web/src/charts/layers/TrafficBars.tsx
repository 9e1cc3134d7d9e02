import type { Counts } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { boxPath, type Frame } from "../series/strokes.ts";
import { trafficBars } from "../series/traffic.ts";

interface Props {
  shares: Counts;
  frame: Frame;
  /** The tallest bar, as a fraction of the plot's height. */
  reach: number;
}

export const TrafficBars = memoByValue(function TrafficBars({
  shares,
  frame: { horizontal, vertical },
  reach,
}: Props): ReactElement | null {
  const bars = trafficBars(shares, horizontal);
  if (bars.length === 0) return null;
  const tallest = Math.max(...bars.map(({ share }) => share));
  const boxes = bars.map(({ from, to, share }) => {
    const [left, right] = [horizontal.at(from - 1), horizontal.at(to)];
    const inset = right - left > 8 ? 1 : 0;
    const height = Math.max(1, (share / tallest) * reach * (vertical.start - vertical.end));
    return boxPath(left + inset, right - inset, vertical.start - height, vertical.start);
  });
  return <path className="chart-traffic" d={boxes.join("")} />;
});
