import { tokenMarks } from "@rungs/planner/engines";
import type { Counts, Traffic } from "@rungs/planner/traffic";
import { batchScale, MARGIN, ROW } from "./layout.ts";
import type { Limit } from "./series/limits.ts";
import { type Handle, handlesOf } from "./series/rungs.ts";
import { roundEnd, Scale } from "./series/scale.ts";
import type { Scene } from "./series/scene.ts";
import { paddedArea, staircase } from "./series/staircase.ts";
import { type Area, type Frame, highest, type Stroke } from "./series/strokes.ts";
import { trafficShares } from "./series/traffic.ts";

/** The ladder chart at one width: all that the page and an exported image draw. */
export interface LadderPicture {
  scene: Scene;
  frame: Frame;
  stairs: Stroke[];
  padded: Required<Area>;
  levels: Limit[];
  baselineStairs: Stroke[];
  shares: Counts;
  handles: Handle[];
  /** The top of each row beneath the plot. */
  rows: { band: number; baselineBand: number; ticks: number; rail: number };
}

/** Room above the highest line, for a label. */
const HEADROOM = { linear: 1.1, log: 1.7 };
/** The token axis grows by at most this factor to show a limit. */
const LIMIT_REACH = 1.5;

export function ladderPicture(scene: Scene, traffic: Traffic | undefined, width: number): LadderPicture {
  const { present, baseline, shown, log } = scene;
  const horizontal = batchScale(scene, width);
  const stairs = staircase(present.sweep, horizontal);
  const baselineStairs = staircase(baseline?.sweep, horizontal);
  const handles = handlesOf(present, horizontal);

  const drawn = Math.max(highest(stairs), highest(baselineStairs), Math.min(shown, present.end) * present.unit);
  const levels = tokenMarks(scene.present.plan);
  const limit = levels.findLast(({ value }) => value <= drawn * LIMIT_REACH)?.value ?? 0;
  const top = roundEnd(Math.max(drawn, limit)) * (log ? HEADROOM.log : HEADROOM.linear);
  const bottom = MARGIN.top + (width < 560 ? 200 : 270);
  const vertical = new Scale(top, [bottom, MARGIN.top], log, present.unit);

  const band = bottom + ROW.gap;
  const baselineBand = band + ROW.band + 2;
  const ticks = (baseline ? baselineBand : band) + ROW.band;
  const rail = ticks + ROW.ticks;
  const frame = { width, height: rail + (handles.length > 0 ? ROW.rail : 0), horizontal, vertical };
  return {
    scene,
    frame,
    stairs,
    padded: paddedArea(stairs, present.unit, horizontal),
    levels,
    baselineStairs,
    shares: trafficShares(traffic, scene),
    handles,
    rows: { band, baselineBand, ticks, rail },
  };
}
