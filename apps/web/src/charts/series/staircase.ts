import { type Segment, type Sweep, tokensRun } from "@rungs/planner/engines";
import { type Mode, modeOf } from "../modes.ts";
import { mostHarmful } from "./bands.ts";
import { kept } from "./kept.ts";
import { cellsOf, GRAIN, type Group, groupByPixel, type Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";
import type { Area, Stroke } from "./strokes.ts";

/** The segments in which a step completes. */
function runningSegments(sweep: Sweep, scale: Scale): Group<Segment>[] {
  return groupByPixel(sweep.segments, scale).filter(({ items }) => items.some(({ mode }) => mode !== "CRASH"));
}

/** A batch narrower than this many pixels gets no step of its own in the real work. */
const NARROWEST_STEP = 6;

/** `unit` tokens a batch. Batches are whole numbers, so it is a step for each, and a slope once they are too narrow. */
export function realWork({ from, to }: Range, unit: number, scale: Scale, mode: Mode = "NONE"): Stroke[] {
  const strokes: Stroke[] = [];
  let batch = from;
  for (; batch <= to && scale.at(batch) - scale.at(batch - 1) >= NARROWEST_STEP; batch++) {
    strokes.push({ from: batch, to: batch, mode, start: batch * unit, end: batch * unit });
  }
  if (batch <= to) strokes.push({ from: batch, to, mode, start: batch * unit, end: to * unit });
  return strokes;
}

/** From the real work up to the stairs, only at the batches that are padded. */
export function paddedArea(stairs: readonly Stroke[], unit: number, scale: Scale): Required<Area> {
  const area: Required<Area> = { top: [], floor: [] };
  for (const stair of stairs) {
    if (stair.start <= stair.from * unit) continue;
    for (const real of realWork(stair, unit, scale)) {
      if (real.start >= stair.start) continue;
      area.floor.push(real);
      area.top.push({ ...stair, from: real.from, to: real.to });
    }
  }
  return area;
}

const stairsOf = kept((sweep: Sweep, scale: Scale): Stroke[] => {
  return runningSegments(sweep, scale).flatMap(({ from, to, items }): Stroke[] => {
    const [segment] = items;
    const mode = mostHarmful(items.map(modeOf));
    if (items.length > 1 || segment.size !== undefined) {
      const top = items.reduce((most, item) => Math.max(most, tokensRun(sweep, item, Math.min(item.to, to))), 0);
      return [{ from, to, mode, start: top, end: top }];
    }
    if (sweep.step_multiple === 1) return realWork({ from, to }, sweep.tokens_per_unit, scale, mode);
    return cellsOf({ from, to }, scale, GRAIN).map((cell) => {
      const top = tokensRun(sweep, segment, cell.to);
      return { ...cell, mode, start: top, end: top };
    });
  });
});

/** The tokens that run, batch by batch. A crash leaves a gap. */
export function staircase(sweep: Sweep | undefined, scale: Scale): Stroke[] {
  return sweep ? stairsOf(sweep, scale) : [];
}
