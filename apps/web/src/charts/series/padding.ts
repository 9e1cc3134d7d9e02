import { type PaddingSummary, paddingSummary, type Sweep, tokensRun } from "@rungs/planner/engines";
import { type Mode, modeOf } from "../modes.ts";
import { kept } from "./kept.ts";
import { cellsOf, groupByPixel, type Range } from "./ranges.ts";
import type { Scale } from "./scale.ts";
import type { Stroke } from "./strokes.ts";

export interface Tokens {
  real: number;
  run: number;
}

/** Batches that are padded alike. */
export interface Tooth extends Range {
  mode: Mode;
  /** Batches after which the padding repeats; 1 where it only falls as the batch grows. */
  period: number;
  tokensAt(batch: number): Tokens;
}

export interface Padding {
  teeth: Tooth[];
  summary?: PaddingSummary;
}

/** A tooth is sampled this many pixels apart, and where one batch is wider than that, batch by batch. */
const SAMPLE_WIDTH = 8;

export function shareOf({ real, run }: Tokens): number {
  return run > real ? 1 - real / run : 0;
}

/** The target model's padding. */
export const targetPadding = kept((sweep: Sweep): Padding => {
  const teeth = sweep.segments
    .filter((segment) => segment.mode !== "CRASH")
    .map((segment) => ({
      from: segment.from,
      to: segment.to,
      mode: modeOf(segment),
      period: segment.size === undefined ? sweep.step_multiple : 1,
      tokensAt: (batch: number) => ({ real: batch * sweep.tokens_per_unit, run: tokensRun(sweep, segment, batch) }),
    }));
  return { teeth, summary: paddingSummary(sweep) };
});

export function worstShare(tooth: Tooth, { from, to }: Range = tooth): number {
  let worst = 0;
  for (let batch = from; batch <= Math.min(to, from + tooth.period - 1); batch++) {
    worst = Math.max(worst, shareOf(tooth.tokensAt(batch)));
  }
  return worst;
}

/** Padding's share of the tokens that run. Where teeth are too narrow to see, their peaks are kept. */
export const sawtooth = kept((teeth: readonly Tooth[], scale: Scale): Stroke[] => {
  return groupByPixel(teeth, scale).flatMap(({ from, to, items }): Stroke[] => {
    const [tooth] = items;
    const { mode } = tooth;
    const peak = items.reduce((most, item) => Math.max(most, worstShare(item)), 0);
    const end = shareOf(tooth.tokensAt(Math.min(to, tooth.to)));
    if (items.length > 1) return [{ from, to, mode, start: peak, end: peak }];
    if (peak === 0 && end === 0) return [{ from, to, mode, start: 0, end: 0 }];
    return cellsOf({ from, to }, scale, SAMPLE_WIDTH).map((cell) => {
      const start = worstShare(tooth, cell);
      const level = tooth.period > 1 || cell.from === cell.to;
      return { ...cell, mode, start, end: level ? start : shareOf(tooth.tokensAt(Math.min(to, cell.to + 1))) };
    });
  });
});
