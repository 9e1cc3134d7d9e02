import type { Counts, Traffic } from "@rungs/planner/traffic";
import { batchScale, MARGIN, ROW } from "../../charts/layout.ts";
import { hasPasses, paddingWithDrafter } from "../../charts/series/drafter.ts";
import { type Padding, sawtooth, targetPadding } from "../../charts/series/padding.ts";
import { Scale } from "../../charts/series/scale.ts";
import type { Course, Scene } from "../../charts/series/scene.ts";
import { type Frame, highest, type Stroke } from "../../charts/series/strokes.ts";
import { trafficShares } from "../../charts/series/traffic.ts";

export interface PaddingPicture {
  scene: Scene;
  frame: Frame;
  padding: Padding;
  baselinePadding?: Padding;
  teeth: Stroke[];
  baselineTeeth: Stroke[];
  teethOf(course: Course): Stroke[];
  ticks: number[];
  shares: Counts;
}

const PLOT_HEIGHT = 110;
/** Room above the top tick for the label of the worst batch. */
const HEADROOM = 1.1;
const TICK_STEPS = [0.05, 0.1, 0.2];
const LARGEST_TICK_STEP = 0.25;
const MOST_STEPS = 4;

function shareTicks(peak: number): number[] {
  const step = TICK_STEPS.find((choice) => choice * MOST_STEPS >= peak) ?? LARGEST_TICK_STEP;
  return Array.from({ length: Math.max(2, Math.ceil(peak / step)) + 1 }, (_, index) => index * step);
}

export function paddingPicture(
  scene: Scene,
  drafter: boolean,
  traffic: Traffic | undefined,
  width: number,
): PaddingPicture {
  const horizontal = batchScale(scene, width);
  const paddingOf = ({ plan, sweep }: Course): Padding => {
    if (!plan.starts || !sweep) return { teeth: [] };
    return drafter && hasPasses(plan) ? paddingWithDrafter(plan, scene.axis) : targetPadding(sweep);
  };
  const padding = paddingOf(scene.present);
  const baselinePadding = scene.baseline && paddingOf(scene.baseline);
  const teeth = sawtooth(padding.teeth, horizontal);
  const baselineTeeth = sawtooth(baselinePadding?.teeth ?? [], horizontal);
  const ticks = shareTicks(Math.max(highest(teeth), highest(baselineTeeth)));
  const bottom = MARGIN.top + PLOT_HEIGHT;
  const vertical = new Scale((ticks.at(-1) ?? 1) * HEADROOM, [bottom, MARGIN.top]);
  return {
    scene,
    frame: { width, height: bottom + ROW.gap + ROW.slimBand + ROW.ticks, horizontal, vertical },
    padding,
    baselinePadding,
    teeth,
    baselineTeeth,
    teethOf: (course) => sawtooth(paddingOf(course).teeth, horizontal),
    ticks,
    shares: trafficShares(traffic, scene),
  };
}
