import { Scale } from "./series/scale.ts";
import type { Scene } from "./series/scene.ts";

/** Both charts have these, so that their x axes line up. */
export const MARGIN = { top: 24, right: 48, left: 60 };

/** The heights of the rows beneath a plot. */
export const ROW = { gap: 4, band: 20, slimBand: 10, ticks: 22, rail: 26 };

export function batchScale({ shown, log }: Scene, width: number): Scale {
  return new Scale(shown, [MARGIN.left, width - MARGIN.right], log);
}
