import type { Scale } from "./scale.ts";

/** Batches, both ends included. Batch n is drawn from n - 1 to n, so a stair ends at its rung. */
export interface Range {
  from: number;
  to: number;
}

export type Group<Item> = Range & { items: [Item, ...Item[]] };

/** Nothing narrower than this many pixels is drawn by itself, which bounds every series by the chart's width. */
export const GRAIN = 3;

/** The ranges that the scale shows, cut at its end, with neighbours too narrow to see gathered together. */
export function groupByPixel<Item extends Range>(ranges: readonly Item[], scale: Scale): Group<Item>[] {
  const groups: Group<Item>[] = [];
  let open: Group<Item> | undefined;
  for (const range of ranges) {
    if (range.from > scale.max) break;
    const to = Math.min(range.to, scale.max);
    const right = scale.at(to);
    if (open && right - scale.at(range.from - 1) < GRAIN) {
      open.items.push(range);
      open.to = to;
    } else {
      open = { from: range.from, to, items: [range] };
      groups.push(open);
    }
    if (right - scale.at(open.from - 1) >= GRAIN) open = undefined;
  }
  return groups;
}

/** Cuts a range into single batches, or where those are narrow, into cells of about `width` pixels. */
export function cellsOf(range: Range, scale: Scale, width: number): Range[] {
  const cells: Range[] = [];
  for (let from = range.from; from <= range.to; ) {
    const to = Math.min(range.to, Math.max(from, Math.round(scale.valueAt(scale.at(from - 1) + width))));
    cells.push({ from, to });
    from = to + 1;
  }
  return cells;
}

export function rangeAt<Item extends Range>(ranges: readonly Item[], batch: number): Item | undefined {
  return ranges.find((range) => range.from <= batch && batch <= range.to);
}

/** The next batch in that direction at which a range ends: on a graph, the batch that fills a rung. */
export function nextEdge(ranges: readonly Range[], batch: number, direction: 1 | -1): number {
  const range = direction === 1 ? ranges.find(({ to }) => to > batch) : ranges.findLast(({ to }) => to < batch);
  return range?.to ?? batch + direction;
}
