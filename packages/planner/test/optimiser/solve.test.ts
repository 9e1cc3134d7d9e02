import fc from "fast-check";
import { expect, test } from "vitest";
import type { LadderProblem } from "../../src/optimiser/problem.ts";
import { solveLadder } from "../../src/optimiser/solve.ts";

function runningSums(increments: number[]) {
  let sum = 0;
  return increments.map((increment) => {
    sum += increment;
    return sum;
  });
}

const problems = fc.integer({ min: 1, max: 10 }).chain((length) => {
  const each = (min: number, max: number) =>
    fc.array(fc.integer({ min, max }), { minLength: length, maxLength: length });
  const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 3 });
  const weights = each(-4, 9).map((values) => values.map((value) => Math.max(0, value)));
  return each(1, 4)
    .map(runningSums)
    .chain((sizes) =>
      fc.record({
        sizes: fc.constant(sizes),
        classes: fc.array(fc.record({ weights, costs: each(0, 6).map(runningSums) }), { minLength: 1, maxLength: 3 }),
        budget: fc.integer({ min: 0, max: 14 }),
        graphs: sometimes(each(1, 3)),
        pins: sometimes(fc.subarray(sizes, { maxLength: Math.min(length, 3) })),
        max_gap: sometimes(fc.constantFrom(0, 0.25, 0.5, 0.75)),
        eager_costs: sometimes(each(0, 300)),
      }),
    );
});

/** The problem's definition, step by step; infinite for a ladder that breaks a constraint. */
function assess({ sizes, classes, graphs, pins = [], max_gap, eager_costs }: LadderProblem, ladder: number[]) {
  const spent = ladder.reduce((sum, rung) => sum + (graphs?.[sizes.indexOf(rung)] ?? 1), 0);
  const tooWide = ladder.some((rung, index) => {
    const below = ladder[index - 1] ?? 0;
    const skips = sizes.some((size) => size > below && size < rung);
    return max_gap !== undefined && skips && (rung - below - 1) / rung > max_gap;
  });
  if (tooWide || pins.some((pin) => !ladder.includes(pin))) return { spent, cost: Infinity };
  let cost = 0;
  for (const [index, size] of sizes.entries()) {
    const rung = ladder.find((candidate) => candidate >= size);
    if (rung !== undefined) {
      for (const { weights, costs } of classes) cost += Number(weights[index]) * Number(costs[sizes.indexOf(rung)]);
    } else if (eager_costs) cost += Number(eager_costs[index]);
    else if (classes.some(({ weights }) => Number(weights[index]) > 0)) cost = Infinity;
  }
  return { spent, cost };
}

test("matches brute force at every budget, with classes, pins, graphs a size, a gap cap and an eager tail", () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const every = Array.from({ length: 2 ** problem.sizes.length }, (_, chosen) =>
        assess(
          problem,
          problem.sizes.filter((_size, index) => (chosen >> index) & 1),
        ),
      );
      const { costs, ladderFor } = solveLadder(problem);
      for (let budget = 0; budget <= problem.budget; budget++) {
        const least = Math.min(...every.map(({ spent, cost }) => (spent <= budget ? cost : Infinity)));
        expect(costs[budget]).toBe(least);
        const ladder = ladderFor(budget);
        expect(ladder === undefined).toBe(least === Infinity);
        if (!ladder) continue;
        expect(assess(problem, ladder).cost).toBe(least);
        expect(assess(problem, ladder).spent).toBeLessThanOrEqual(budget);
      }
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test("with an eager tail a later graph can gain more than an earlier one", () => {
  const sizes = [1, 2, 3];
  const classes = [{ weights: [1, 0, 2], costs: sizes }];
  expect(solveLadder({ sizes, classes, budget: 2, eager_costs: [2, 0, 8] }).costs).toEqual([10, 9, 7]);
});

test("the best ladders of two budgets need not nest", () => {
  const sizes = [1, 2, 3, 4, 5, 6];
  const { ladderFor } = solveLadder({ sizes, classes: [{ weights: sizes.map(() => 1), costs: sizes }], budget: 3 });
  expect([ladderFor(2), ladderFor(3)]).toEqual([
    [3, 6],
    [2, 4, 6],
  ]);
});
