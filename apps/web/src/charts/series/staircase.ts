import { type Segment, type Sweep, tokensRun } from "@rungs/planner/engines";
import { modeOf } from "../modes.ts";
import { mostHarmful } from "./bands.ts";
import { cellsOf, GRAIN, type Group, groupByPixel } from "./ranges.ts";
import type { Scale } from "./scale.ts";
import type { Stroke } from "./strokes.ts";

/** The segments in which a step completes. */
export function runningSegments(sweep: Sweep, scale: Scale): Group<Segment>[] {
  return groupByPixel(sweep.segments, scale).filter(({ items }) => items.some(({ mode }) => mode !== "CRASH"));
}

/** The tokens that run, batch by batch. A crash leaves a gap. */
export function staircase(sweep: Sweep | undefined, scale: Scale): Stroke[] {
  if (!sweep) return [];
  return runningSegments(sweep, scale).flatMap(({ from, to, items }): Stroke[] => {
    const [segment] = items;
    const mode = mostHarmful(items.map(modeOf));
    if (items.length > 1 || segment.size !== undefined) {
      const top = items.reduce((most, item) => Math.max(most, tokensRun(sweep, item, Math.min(item.to, to))), 0);
      return [{ from, to, mode, start: top, end: top }];
    }
    if (sweep.step_multiple === 1) {
      return [{ from, to, mode, start: (from - 1) * sweep.tokens_per_unit, end: tokensRun(sweep, segment, to) }];
    }
    return cellsOf({ from, to }, scale, GRAIN).map((cell) => {
      const top = tokensRun(sweep, segment, cell.to);
      return { ...cell, mode, start: top, end: top };
    });
  });
}
