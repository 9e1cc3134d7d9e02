import { type Axis, lastLadder, type Plan, type Sweep, sweep } from "@rungs/planner/engines";
import type { View } from "@rungs/planner/link";
import { type Band, bandsOf } from "./bands.ts";
import { kept } from "./kept.ts";
import { roundEnd } from "./scale.ts";

/** One plan along one axis. Without `sweep`, it does not start. */
export interface Course {
  plan: Plan;
  sweep?: Sweep;
  bands: Band[];
  /** The ladder that this axis steps on, in tokens. */
  rungs: number[];
  /** Real tokens for each unit of the axis. */
  unit: number;
  /** The largest batch that the scheduler allows. */
  end: number;
}

/** What the ladder and padding charts share, whatever their size. */
export interface Scene {
  axis: Axis;
  log: boolean;
  present: Course;
  baseline?: Course;
  /** What the two courses are called, where there are two. */
  names: { present: string; baseline: string };
  /** Where the x axis ends. */
  shown: number;
}

/** How far past the last thing of interest an axis may run. */
const MARGIN = 1.5;
const SHORTEST_CUT_AXIS = 64;
const NAMES = { present: "Now", baseline: "Baseline" };

export const courseOf = kept((plan: Plan, axis: Axis): Course => {
  const { max_decodes, max_num_batched_tokens, tokens_per_request } = plan.facts;
  const end = Math.max(1, axis === "decode" ? max_decodes : max_num_batched_tokens);
  if (!plan.starts) {
    const unit = axis === "decode" ? tokens_per_request : 1;
    return { plan, unit, end, rungs: lastLadder(plan), bands: [{ from: 1, to: end, mode: "CRASH" }] };
  }
  const swept = sweep(plan, axis);
  const bands = bandsOf(swept.segments);
  return {
    plan,
    sweep: swept,
    rungs: lastLadder(plan, axis),
    unit: swept.tokens_per_unit,
    end: bands.at(-1)?.to ?? end,
    bands,
  };
});

function extentOf({ rungs, sweep: swept, bands, unit, end }: Course, axis: Axis, log: boolean): number {
  const last = swept?.segments.at(-1);
  if (last?.size !== undefined) {
    const lastRung = Math.ceil(last.size / unit);
    return lastRung <= end * MARGIN ? Math.max(end, lastRung) : end;
  }
  if (axis === "decode" || log) return end;
  // A token budget is often many times the ladder, and all that part of the axis would show one straight line.
  const lastChange = Math.max((bands.at(-1)?.from ?? 1) - 1, rungs.at(-1) ?? 0);
  const cut = Math.max(SHORTEST_CUT_AXIS, Math.ceil(lastChange * MARGIN));
  return lastChange > 0 && cut * MARGIN < end ? cut : end;
}

export function sceneOf(plan: Plan, baseline: Plan | undefined, view: Pick<View, "axis" | "scale">): Scene {
  const axis = view.axis ?? "decode";
  const log = view.scale === "log";
  const present = courseOf(plan, axis);
  const pinned = baseline && courseOf(baseline, axis);
  const shown = roundEnd(Math.max(extentOf(present, axis, log), pinned ? extentOf(pinned, axis, log) : 1));
  return { axis, log, present, baseline: pinned, names: NAMES, shown };
}
