import type { Axis } from "@rungs/planner/engines";
import type { Counts, Traffic } from "@rungs/planner/traffic";
import { totalWeight } from "@rungs/planner/traffic";
import { kept } from "./kept.ts";
import { cellsOf, GRAIN, type Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";
import type { Scene } from "./scene.ts";

export interface Bar extends Range {
  share: number;
}

const sharesOf = kept((histogram: Traffic["steps"], axis: Axis, unit: number, end: number): Counts => {
  const { decode, mixed, unclassified = [] } = histogram;
  const steps = totalWeight(decode) + totalWeight(mixed) + totalWeight(unclassified);
  const unknown = unclassified.map(([tokens, weight]): Counts[number] => [Math.ceil(tokens / unit), weight]);
  return [...histogram[axis], ...unknown.filter(([batch]) => batch <= end)]
    .filter(([, weight]) => weight > 0)
    .map(([batch, weight]): Counts[number] => [batch, weight / steps])
    .sort(([first], [second]) => first - second);
});

/** Each batch's share of all steps, ascending. Steps of unknown kind show on both axes, where they could belong. */
export function trafficShares(traffic: Traffic | undefined, { axis, present }: Scene): Counts {
  if (!traffic) return [];
  // Only steps of unknown kind depend on the axis' end. Without them, the shares outlast a change of it.
  return sharesOf(traffic.steps, axis, present.unit, traffic.steps.unclassified?.length ? present.end : 0);
}

/** Adds up the shares within each of the ascending ranges. */
export function sharesWithin(shares: Counts, ranges: readonly Range[]): Bar[] {
  let next = 0;
  return ranges.map(({ from, to }) => {
    let share = 0;
    for (let entry = shares[next]; entry && entry[0] <= to; entry = shares[++next]) {
      if (entry[0] >= from) share += entry[1];
    }
    return { from, to, share };
  });
}

export function trafficBars(shares: Counts, scale: Scale): Bar[] {
  if (shares.length === 0) return [];
  return sharesWithin(shares, cellsOf({ from: 1, to: scale.max }, scale, GRAIN)).filter(({ share }) => share > 0);
}
