import type { GroupSteps } from "../cost/index.ts";
import { MOST_SLOWDOWN } from "../cost/step-time.ts";
import type { StartedPlan } from "../engines/index.ts";
import type { LadderProblem } from "./problem.ts";
import type { SearchSpace } from "./search-space.ts";

/** Adds each step to the smallest size that holds it. Steps come ascending; those above every size are left out. */
function addSteps(weights: Float64Array, sizes: readonly number[], steps: [size: number, weight: number][]): void {
  let index = 0;
  for (const [size, weight] of steps) {
    while ((sizes[index] ?? Infinity) < size) index++;
    if (index < sizes.length) weights[index] = (weights[index] ?? 0) + weight;
  }
}

/** Traffic that was not seen: steps in proportion to 1 / size, so that each doubling holds as many. */
function priorWeights(sizes: readonly number[], reach: number): number[] {
  const upTo = (size: number): number => Math.log(2 * Math.min(size, reach) + 1) / Math.log(2 * reach + 1);
  return sizes.map((size, index) => upTo(size) - upTo(sizes[index - 1] ?? 0));
}

/** A drafter's token is cheaper than the target's by the ratio of their layers. */
function draftCostShare({ deployment: { model }, facts }: StartedPlan): number {
  const layers = facts.drafter?.is_part_of_target ? model.mtp_layers : model.draft_layers;
  return (layers || 1) / model.num_hidden_layers;
}

/** The least tokens run, over the traffic blended with `prior_share` of unseen traffic, and the drafter's passes. */
export function paddingProblem(
  present: StartedPlan,
  space: SearchSpace,
  steps: GroupSteps,
  prior_share: number,
): Omit<LadderProblem, "budget"> {
  const { sizes } = space;
  const seen = new Float64Array(sizes.length);
  for (const axis of space.axes) {
    addSteps(
      seen,
      sizes,
      steps[axis].map(({ tokens, share }) => [tokens, share]),
    );
  }
  const total = seen.reduce((sum, weight) => sum + weight, 0) || 1;
  const scale = (1 - prior_share) / total;
  const prior = priorWeights(sizes, space.reach);
  const target = seen.map((weight, index) => scale * weight + prior_share * (prior[index] ?? 0));
  const classes = [{ weights: target, costs: sizes }];

  const { by_tokens, by_requests } = space.draft_passes;
  if (by_tokens + by_requests > 0) {
    const weights = target.map((weight) => by_tokens * weight);
    addSteps(
      weights,
      sizes,
      steps.decode.map(({ batch, share }) => [batch, by_requests * scale * share]),
    );
    classes.push({ weights, costs: sizes.map((size) => size * draftCostShare(present)) });
  }

  // A step above the ladder is charged as so many of the largest.
  const eager_costs = sizes.map((_size, index) =>
    classes.reduce((sum, { weights, costs }) => sum + (weights[index] ?? 0) * MOST_SLOWDOWN * (costs.at(-1) ?? 0), 0),
  );
  const { decode_top, within, above } = space.graphs;
  const graphs = sizes.map((size) => (size <= decode_top ? within : above));
  return { sizes, classes, graphs, pins: space.pins, eager_costs };
}
