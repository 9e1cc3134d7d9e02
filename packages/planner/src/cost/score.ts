import { type Axis, type Segment, type StartedPlan, sweep, tokensRun } from "../engines/index.ts";
import { leastCommonMultiple, roundUp } from "../sizes.ts";
import type { Histogram } from "../traffic/types.ts";
import { groupSteps, type StepShare } from "./group-steps.ts";
import { machineOf, stepTime } from "./step-time.ts";

/** What a ladder makes of some traffic, for the target model. Every share runs from 0 to 1. */
export interface TrafficScore {
  /** Shares of the steps. `full` includes TorchAir's graphs; `eager` includes sizes for which nothing was captured. */
  steps: { full: number; piecewise: number; eager: number; crash: number };
  /** The part of `steps.eager` that holds a prefill, as a share of all the steps. */
  eager_prefills: number;
  /** Shares of the tokens that run on a graph. */
  padded: {
    total: number;
    /** Up to the next rung: all that another ladder can remove. */
    ladder: number;
    /** Up to the largest data-parallel rank. */
    imbalance: number;
    /** Up to the multiple that every size must keep, as for sequence parallelism. */
    alignment: number;
  };
}

interface PlacedStep {
  axis: Axis;
  step: StepShare;
  mode: Segment["mode"];
  num_tokens: number;
}

const STEP_KINDS = { FULL: "full", TORCHAIR: "full", PIECEWISE: "piecewise", NONE: "eager", CRASH: "crash" } as const;
/** A histogram does not tell how long the contexts are. */
const ASSUMED_CONTEXT_TOKENS = 1024;

/** What a size must be a multiple of, for the engine to keep it and for a step to fill it. */
export function sizeMultiple({ facts }: StartedPlan): number {
  return leastCommonMultiple(facts.ladder_rules.multiple, facts.step_multiple);
}

/** Walks the traffic and the staircase together, so the cost is the sum of their lengths. */
function placeSteps(plan: StartedPlan, histogram: Histogram, visit: (placed: PlacedStep) => void): void {
  const steps = groupSteps(plan.facts, histogram);
  for (const axis of ["decode", "mixed"] as const) {
    if (steps[axis].length === 0) continue;
    const staircase = sweep(plan, axis);
    let index = 0;
    for (const step of steps[axis]) {
      while ((staircase.segments[index + 1]?.from ?? Infinity) <= step.batch) index++;
      const segment = staircase.segments[index];
      if (!segment) break;
      const num_tokens = Math.max(step.tokens, tokensRun(staircase, segment, step.batch));
      visit({ axis, step, mode: segment.hollow ? "NONE" : segment.mode, num_tokens });
    }
  }
}

export function scoreTraffic(plan: StartedPlan, histogram: Histogram): TrafficScore {
  const steps = { full: 0, piecewise: 0, eager: 0, crash: 0 };
  const tokens = { run: 0, ladder: 0, imbalance: 0, alignment: 0 };
  const multiple = sizeMultiple(plan);
  let eager_prefills = 0;
  placeSteps(plan, histogram, ({ axis, step, mode, num_tokens }) => {
    steps[STEP_KINDS[mode]] += step.share;
    if (mode === "NONE" && axis === "mixed") eager_prefills += step.share;
    if (mode === "NONE" || mode === "CRASH") return;
    const aligned = Math.min(num_tokens, roundUp(step.tokens, multiple));
    tokens.run += step.share * num_tokens;
    tokens.ladder += step.share * (num_tokens - aligned);
    tokens.alignment += step.share * (aligned - step.tokens);
    tokens.imbalance += step.share * (step.tokens - step.mean_tokens);
  });
  const run = tokens.run || 1;
  const [ladder, imbalance, alignment] = [tokens.ladder / run, tokens.imbalance / run, tokens.alignment / run];
  return { steps, eager_prefills, padded: { total: ladder + imbalance + alignment, ladder, imbalance, alignment } };
}

function meanStepTime(plan: StartedPlan, histogram: Histogram): number {
  let time = 0;
  placeSteps(plan, histogram, ({ axis, step, mode, num_tokens }) => {
    const context_tokens = axis === "decode" ? step.batch * ASSUMED_CONTEXT_TOKENS : 0;
    const work = { tokens: step.tokens, num_tokens, mode: mode === "CRASH" ? "NONE" : mode, context_tokens };
    time += step.share * stepTime(machineOf(plan), work);
  });
  return time;
}

/** An estimate: the mean step time under `plan` over that under `reference`. A step that crashes counts as eager. */
export function stepTimeRatio(plan: StartedPlan, reference: StartedPlan, histogram: Histogram): number {
  return meanStepTime(plan, histogram) / meanStepTime(reference, histogram) || 1;
}
