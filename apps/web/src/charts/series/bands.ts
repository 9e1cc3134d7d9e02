import type { Segment } from "@rungs/planner/engines";
import { MODES, type Mode, modeOf } from "../modes.ts";
import { groupByPixel, type Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";

export interface Band extends Range {
  mode: Mode;
}

/** Joins neighbours of one mode. */
export function bandsOf(segments: readonly Segment[]): Band[] {
  const bands: Band[] = [];
  for (const segment of segments) {
    const mode = modeOf(segment);
    const last = bands.at(-1);
    if (last?.mode === mode) last.to = segment.to;
    else bands.push({ from: segment.from, to: segment.to, mode });
  }
  return bands;
}

export function mostHarmful(modes: readonly Mode[]): Mode {
  return modes.reduce((worst, mode) => (MODES[mode].harm > MODES[worst].harm ? mode : worst));
}

/** The bands to draw. The last keeps its true end, so that its label can say how far it goes. */
export function visibleBands(bands: readonly Band[], scale: Scale): Band[] {
  return groupByPixel(bands, scale).map(({ from, to, items }) => ({
    from,
    to: items.at(-1)?.to ?? to,
    mode: mostHarmful(items.map((band) => band.mode)),
  }));
}
