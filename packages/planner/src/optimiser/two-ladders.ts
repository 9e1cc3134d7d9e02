import { type GroupSteps, groupSteps } from "../cost/group-steps.ts";
import { totalGraphs } from "../cost/startup.ts";
import type { Edit } from "../deployment/edit.ts";
import { type Axis, lastLadder, type StartedPlan, twoLadderEdits } from "../engines/index.ts";
import { ascending, range, roundUp, top } from "../sizes.ts";
import type { Histogram } from "../traffic/types.ts";
import { paddingProblem } from "./demand.ts";
import type { LadderSolution } from "./problem.ts";
import type { SearchSpace } from "./search-space.ts";
import { solveLadder } from "./solve.ts";

const PRIOR_SHARE = 0.1;
/** A kind of step that the traffic lacks still gets a few rungs. */
const LEAST_SHARE = 0.05;

/** The part of the search that concerns one of two ladders. */
function sideOf(present: StartedPlan, space: SearchSpace, axis: Axis): SearchSpace {
  // The drafter's later passes have a grid of their own, which no option changes.
  const draft_passes = { ...space.draft_passes, by_requests: 0 };
  const side = { ...space, axes: [axis], graphs: { decode_top: 0, within: 1, above: 1 }, draft_passes };
  if (axis === "mixed") return { ...side, pins: [], reach: Math.min(top(space.sizes), top(lastLadder(present, axis))) };
  const width = present.facts.tokens_per_request;
  const reach = space.decodes * width;
  const sizes = ascending([...space.sizes.filter((size) => size < reach).map((size) => roundUp(size, width)), reach]);
  return { ...side, sizes, pins: [reach], reach };
}

function solveSide(
  present: StartedPlan,
  space: SearchSpace,
  steps: GroupSteps,
  axis: Axis,
  budget: number,
): LadderSolution {
  const side = sideOf(present, space, axis);
  const { costs, ladderFor } = solveLadder({ ...paddingProblem(present, side, steps, PRIOR_SHARE), budget });
  const share = Math.max(
    LEAST_SHARE,
    steps[axis].reduce((sum, step) => sum + step.share, 0),
  );
  return { costs: costs.map((cost) => cost * share), ladderFor };
}

/** For each number of sizes, the split between decode and prefill that runs the fewest tokens, and its two lists. */
export function proposeTwoLadders(
  present: StartedPlan,
  space: SearchSpace,
  fitted: Histogram,
  mostGraphs: number,
): Edit[][] {
  const steps = groupSteps(present.facts, fitted);
  const sizesNow = lastLadder(present, "decode").length + lastLadder(present, "mixed").length;
  const most = Math.ceil(mostGraphs / Math.max(1, Math.floor(totalGraphs(present) / sizesNow)));
  const [decode, mixed] = [
    solveSide(present, space, steps, "decode", most),
    solveSide(present, space, steps, "mixed", most),
  ];
  const proposals = new Map<string, Edit[]>();
  for (const total of range(2, most)) {
    const costOf = (decodes: number): number =>
      (decode.costs[decodes] ?? Infinity) + (mixed.costs[total - decodes] ?? Infinity);
    const best = range(1, total - 1).reduce((least, decodes) => (costOf(decodes) < costOf(least) ? decodes : least));
    const sizes = { decode: decode.ladderFor(best) ?? [], mixed: mixed.ladderFor(total - best) ?? [] };
    if (sizes.decode.length > 0 && sizes.mixed.length > 0)
      proposals.set(JSON.stringify(sizes), twoLadderEdits(present, sizes));
  }
  return [...proposals.values()];
}
