import { type Layer, solveRows, type Tables } from "./layer.ts";
import type { LadderProblem, LadderSolution } from "./problem.ts";

// Position 0 stands for "no size yet", and position p for `sizes[p - 1]`.

function buildTables({ sizes, classes, pins = [], max_gap = Infinity }: LadderProblem): Tables {
  const width = classes.length;
  const covered = new Float64Array((sizes.length + 1) * width);
  const costs = new Float64Array(covered.length);
  classes.forEach((demand, column) => {
    let sum = 0;
    for (let index = 0; index < sizes.length; index++) {
      sum += demand.weights[index] as number;
      covered[(index + 1) * width + column] = sum;
      costs[(index + 1) * width + column] = demand.costs[index] as number;
    }
  });
  const pinned = new Set(pins);
  const lowest = new Int32Array(sizes.length + 1);
  let from = 0;
  sizes.forEach((size, index) => {
    while (from < index && size - (sizes[from - 1] ?? 0) - 1 > max_gap * size) from++;
    lowest[index + 1] = from;
    if (pinned.has(size)) from = index + 1;
  });
  return { width, covered, costs, lowest };
}

/** The runs of positions that take the same number of graphs, and so extend the same earlier layer. */
function runsOfEqualGraphs({ sizes, graphs }: LadderProblem): { first: number; last: number; graphs: number }[] {
  const runs: { first: number; last: number; graphs: number }[] = [];
  for (let position = 1; position <= sizes.length; position++) {
    const taken = graphs?.[position - 1] ?? 1;
    const run = runs.at(-1);
    if (run?.graphs === taken) run.last = position;
    else runs.push({ first: position, last: position, graphs: taken });
  }
  return runs;
}

/** What the steps above each position cost, for every position at which a ladder may end. */
function possibleEnds({ sizes, classes, pins = [], eager_costs }: LadderProblem): { position: number; tail: number }[] {
  const largestPin = pins.reduce((largest, pin) => Math.max(largest, pin), 0);
  const ends = [{ position: sizes.length, tail: 0 }];
  let tail = 0;
  for (let index = sizes.length - 1; index >= 0 && (sizes[index] as number) > largestPin; index--) {
    if (eager_costs) tail += eager_costs[index] as number;
    else if (classes.some(({ weights }) => (weights[index] as number) > 0)) break;
    ends.push({ position: index, tail });
  }
  return ends.reverse();
}

/**
 * The cheapest ladder for every budget, exactly, in O(classes × budget × sizes × log sizes).
 * The eager tail breaks the Monge property that `solveRows` relies on, so it is added only when the top is chosen.
 */
export function solveLadder(problem: LadderProblem): LadderSolution {
  const { sizes, budget, graphs } = problem;
  const tables = buildTables(problem);
  const runs = runsOfEqualGraphs(problem);
  const ends = possibleEnds(problem);
  const positions = sizes.length + 1;
  // A layer looks back by at most the most graphs that a size takes, so older rows of costs are used again.
  const reach = runs.reduce((most, run) => Math.max(most, run.graphs), 0);
  const rows = Array.from({ length: Math.min(reach, budget) + 1 }, () => new Float64Array(positions));
  const pointers = new Int32Array((budget + 1) * positions);
  const layers: Layer[] = [];
  const costs: number[] = [];
  const tops: number[] = [];

  for (let spent = 0; spent <= budget; spent++) {
    const best = (rows[spent % rows.length] as Float64Array).fill(Infinity).fill(0, 0, 1);
    const layer = { best, previous: pointers.subarray(spent * positions, (spent + 1) * positions) };
    layers.push(layer);
    for (const run of runs) {
      const source = layers[spent - run.graphs];
      if (source) solveRows(tables, source, layer, run.first, run.last);
    }
    let least = Infinity;
    let top = 0;
    for (const { position, tail } of ends) {
      const cost = (best[position] as number) + tail;
      if (cost < least) [least, top] = [cost, position];
    }
    costs.push(least);
    tops.push(top);
  }

  function ladderFor(allowed: number): number[] | undefined {
    if (!Number.isFinite(costs[allowed])) return undefined;
    const ladder: number[] = [];
    let left = allowed;
    for (let position = tops[allowed] as number; position > 0; ) {
      ladder.push(sizes[position - 1] as number);
      const below = pointers[left * positions + position] as number;
      left -= graphs?.[position - 1] ?? 1;
      position = below;
    }
    return ladder.reverse();
  }
  return { costs, ladderFor };
}
