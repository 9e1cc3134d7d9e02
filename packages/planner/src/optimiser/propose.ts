import { groupSteps } from "../cost/index.ts";
import type { StartedPlan } from "../engines/index.ts";
import type { Histogram } from "../traffic/types.ts";
import { paddingProblem } from "./demand.ts";
import type { SearchSpace } from "./search-space.ts";
import { solveLadder } from "./solve.ts";

interface Guard {
  /** It applies to budgets of up to about this many sizes. */
  sizes: number;
  prior_share: number;
  pins: number[];
  max_gap?: number;
}

/** Kernels slow down in a jump just past these sizes, so a ladder that can afford them keeps them. */
const KERNEL_STEPS = [128, 256];

/** The more rungs there are, the more of them insure against traffic that was not seen. */
const GUARDS: Guard[] = [
  { sizes: 16, prior_share: 0.05, pins: [] },
  { sizes: 32, prior_share: 0.1, pins: [] },
  { sizes: Infinity, prior_share: 0.2, pins: KERNEL_STEPS, max_gap: 0.5 },
];

/** The best list of sizes for each budget up to `mostGraphs`, ascending and without repeats. */
export function proposeLadders(
  present: StartedPlan,
  space: SearchSpace,
  fitted: Histogram,
  mostGraphs: number,
): number[][] {
  const steps = groupSteps(present.facts, fitted);
  const { max_count } = present.facts.ladder_rules;
  // Where the engine limits the number of sizes, that is the scarce thing, and the search counts sizes instead.
  const bySizes = max_count !== undefined && max_count * space.graphs.within <= mostGraphs;
  const [unit, most] = bySizes ? [1, max_count] : [space.graphs.within, mostGraphs];
  const ladders = new Map<string, number[]>();
  let spent = 1;
  for (const { sizes, prior_share, pins, max_gap } of GUARDS) {
    const budget = Math.min(most, sizes * unit);
    if (spent > budget) break;
    const problem = paddingProblem(present, space, steps, prior_share);
    const { ladderFor } = solveLadder({
      ...problem,
      budget,
      max_gap,
      graphs: bySizes ? undefined : problem.graphs,
      pins: [...space.pins, ...pins.filter((pin) => pin <= space.reach && problem.sizes.includes(pin))],
    });
    for (; spent <= budget; spent++) {
      const ladder = ladderFor(spent);
      if (ladder && ladder.length <= (max_count ?? Infinity)) ladders.set(ladder.join(), ladder);
    }
  }
  return [...ladders.values()];
}
