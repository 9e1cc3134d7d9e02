import { type ObservedCapture, scoreTraffic, startupCost, stepTimeRatio, totalGraphs } from "../cost/index.ts";
import type { StartedPlan } from "../engines/index.ts";
import { ownLadderAxes, streamLimitsOf } from "../engines/index.ts";
import type { Counts, Histogram, Traffic } from "../traffic/types.ts";
import type { Trial } from "./trial.ts";
import type { Candidate, Performance } from "./types.ts";

/** One histogram to fit ladders on, and two to judge them by. */
export interface Split {
  fitted: Histogram;
  scored: Histogram;
  tripled: Histogram;
  held_out: boolean;
}

export function hasSteps({ decode, mixed, unclassified = [] }: Histogram): boolean {
  return [decode, mixed, unclassified].some((counts) => counts.some(([size, weight]) => size > 0 && weight > 0));
}

/** Each size becomes the three around its triple: multiples of three alone would flatter some ladders. */
function tripleCounts(counts: Counts, unit: number): Counts {
  return counts.flatMap(([size, weight]) => [-unit, 0, unit].map((offset) => [3 * size + offset, weight / 3] as const));
}

export function splitTraffic({ steps, halves, tripled }: Traffic, tokens_per_request: number): Split {
  const held_out = halves?.every(hasSteps) ?? false;
  const [fitted, scored] = held_out && halves ? halves : [steps, steps];
  return {
    fitted,
    scored,
    held_out,
    tripled: tripled ?? {
      decode: tripleCounts(scored.decode, 1),
      mixed: tripleCounts(scored.mixed, 1),
      unclassified: tripleCounts(scored.unclassified ?? [], tokens_per_request),
    },
  };
}

function tightestStreams(started: StartedPlan): Candidate["streams"] {
  const limits = streamLimitsOf(started);
  const [tightest] = limits.toSorted((left, right) => right.used / right.allowed - left.used / left.allowed);
  if (!tightest) return undefined;
  const { used, allowed, unit } = tightest;
  return { used, allowed, unit, fits: limits.every(({ status }) => status === "ok") };
}

/** Scores the plan that came out, not the list that went in. */
export function assess({ plan, edits }: Trial, present: StartedPlan, split: Split, log?: ObservedCapture): Candidate {
  const performance = (histogram: Histogram): Performance => ({
    ...scoreTraffic(plan, histogram),
    time_ratio: stepTimeRatio(plan, present, histogram),
  });
  const [streams, axes] = [tightestStreams(plan), ownLadderAxes(plan)];
  return {
    ladder: plan.ladder,
    ...(axes.length > 0 && {
      prefill_sizes: axes.includes("mixed") ? plan.prefill_sizes : [],
      decode_request_sizes: axes.includes("decode") ? plan.decode_request_sizes : [],
    }),
    edits,
    graphs: totalGraphs(plan),
    drafter_graphs: totalGraphs(plan) - plan.graph_count,
    startup: startupCost(plan, log, present),
    ...(streams && { streams }),
    score: performance(split.scored),
    tripled: performance(split.tripled),
  };
}
