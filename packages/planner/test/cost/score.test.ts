import fc from "fast-check";
import { expect, test } from "vitest";
import { formatShare, scoreTraffic, shareHit, stepTimeRatio, trafficFigures } from "../../src/cost/index.ts";
import { type Batch, plan, runStep } from "../../src/engines/index.ts";
import type { Histogram } from "../../src/traffic/index.ts";
import { ascend, MOE, nvidia, sizes, started } from "./deployments.ts";

const small = started(nvidia({ max_num_seqs: 12, ...sizes([4, 8, 32]) }));
// biome-ignore format: one row a kind of step
const steps: Histogram = { decode: [[3, 5], [10, 2]], mixed: [[30, 1], [100, 2]] };

test("steps are shared out by mode, and padding is counted on graph steps only", () => {
  const score = scoreTraffic(small, steps);
  expect(score.steps).toEqual({ full: 0.5, piecewise: expect.closeTo(0.3), eager: 0.2, crash: 0 });
  expect(score.padded.total).toBeCloseTo((5 * 1 + 2 * 22 + 2) / (5 * 4 + 3 * 32));
  expect(score.padded.imbalance).toBe(0);
});

test("batches that the scheduler would not admit count as its fullest", () => {
  expect(scoreTraffic(small, { decode: [[500, 1]], mixed: [] }).padded.total).toBeCloseTo(20 / 32);
});

test("a step of unknown kind is a decode step where it could be one", () => {
  // biome-ignore format: short
  const { steps: modes } = scoreTraffic(small, { decode: [], mixed: [], unclassified: [[4, 3], [20, 1]] });
  expect(modes).toMatchObject({ full: 0.75, piecewise: 0.25 });
});

test("with ranks that agree on a size, it equals running every combination of their batches", () => {
  const args = { max_num_seqs: 12, data_parallel_size: 3, ...sizes([4, 8, 32]) };
  const group = started(nvidia(args, MOE));
  const counts = (min: number, max: number) =>
    fc.uniqueArray(fc.tuple(fc.integer({ min, max }), fc.integer({ min: 1, max: 9 })), {
      selector: ([size]) => size,
      minLength: 1,
      maxLength: 3,
    });
  const property = fc.property(counts(1, 12), counts(2, 40), (decode, mixed) => {
    const batches: { batch: Batch; tokens: number; weight: number }[] = [
      ...decode.map(([tokens, weight]) => ({ batch: { decodes: tokens, prefills: [] }, tokens, weight })),
      ...mixed.map(([tokens, weight]) => ({ batch: { decodes: 0, prefills: [tokens] }, tokens, weight })),
    ];
    const sums = { steps: 0, full: 0, run: 0, ladder: 0, imbalance: 0 };
    for (const ranks of batches.flatMap((one) => batches.flatMap((two) => batches.map((three) => [one, two, three])))) {
      const weight = ranks.reduce((product, rank) => product * rank.weight, 1);
      const result = runStep(group, { ranks: ranks.map(({ batch }) => batch) });
      const [first] = "ranks" in result ? result.ranks : [];
      sums.steps += weight;
      if (!first || first.mode === "NONE") continue;
      const largest = Math.max(...ranks.map(({ tokens }) => tokens));
      sums.full += first.mode === "FULL" ? weight : 0;
      sums.run += weight * first.num_tokens;
      sums.ladder += weight * (first.num_tokens - largest);
      sums.imbalance += (weight * ranks.reduce((sum, { tokens }) => sum + largest - tokens, 0)) / 3;
    }
    const score = scoreTraffic(group, { decode, mixed });
    expect(score.steps.full).toBeCloseTo(sums.full / sums.steps, 9);
    expect(score.padded.ladder).toBeCloseTo(sums.ladder / sums.run, 9);
    expect(score.padded.imbalance).toBeCloseTo(sums.imbalance / sums.run, 9);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test("independent ranks have no imbalance", () => {
  const replicas = started(nvidia({ max_num_seqs: 12, data_parallel_size: 4, ...sizes([4, 8, 32]) }));
  expect(scoreTraffic(replicas, steps)).toEqual(scoreTraffic(small, steps));
});

test("padding for sequence parallelism is not charged to the ladder", () => {
  const deployment = ascend("0.18.0", { tensor_parallel_size: 8, ...sizes([16], "PIECEWISE") });
  const aligned = started({ ...deployment, env: { VLLM_ASCEND_ENABLE_FLASHCOMM1: "1" } });
  const { padded } = scoreTraffic(aligned, { decode: [[3, 1]], mixed: [] });
  expect(padded).toEqual({ total: 13 / 16, ladder: 8 / 16, alignment: 5 / 16, imbalance: 0 });
});

test("leaving the ladder costs far more time than padding", () => {
  const withLadder = (ladder: number[]) =>
    started(ascend("0.23.0", { max_num_seqs: 16, ...sizes(ladder, "FULL_DECODE_ONLY") }));
  const twelve: Histogram = { decode: [[12, 1]], mixed: [] };
  expect(stepTimeRatio(withLadder([8]), withLadder([12]), twelve)).toBeGreaterThan(3);
  expect(stepTimeRatio(withLadder([16]), withLadder([12]), twelve)).toBeGreaterThan(1);
  expect(stepTimeRatio(withLadder([16]), withLadder([12]), twelve)).toBeLessThan(1.02);
});

test("the verdict's figures", () => {
  expect(trafficFigures(small, { source: "histogram", steps })).toEqual([
    "your steps: 50% on a full graph, 30% piecewise, 20% eager",
    "44% of their graph tokens are padding",
  ]);
  expect(trafficFigures(small, { source: "histogram", steps: { decode: [], mixed: [] } })).toEqual([]);
  expect(trafficFigures(plan(nvidia(sizes([]))), { source: "histogram", steps })).toEqual([]);
});

test("a finding's share counts each step once", () => {
  const traffic = { source: "histogram", steps };
  const batches = [
    { axis: "decode", from: 9, to: 12 },
    { axis: "decode", from: 10, to: 10 },
    { axis: "mixed", from: 33, to: 8192 },
  ] as const;
  expect(shareHit(small, { batches: [...batches] }, traffic)).toBeCloseTo(0.4);
  expect(shareHit(small, {}, traffic)).toBeUndefined();
});

test("a share is never rounded to nothing or to all", () => {
  expect([0, 0.0002, 0.176, 0.9996, 1].map(formatShare)).toEqual(["0%", "<0.1%", "17.6%", ">99.9%", "100%"]);
});
