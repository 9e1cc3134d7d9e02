import { expect, test } from "vitest";
import { plan } from "../../src/engines/index.ts";
import { recogniseModel } from "../../src/models/index.ts";
import { type Counts, type Histogram, replay, sumCounts, totalWeight } from "../../src/traffic/index.ts";
import { nvidia, sizes } from "../cost/deployments.ts";

const indexes = Array.from({ length: 400 }, (_, index) => index);
const TRACE = {
  arrivals: indexes.map((index) => index / 10),
  prompts: indexes.map((index) => 20 + (index % 50)),
  outputs: indexes.map((index) => 100 + ((index * 37) % 200)),
};
const PLAN = plan(nvidia());

const tokensOf = (counts: Counts) => counts.reduce((sum, [size, weight]) => sum + size * weight, 0);
const meanBatch = ({ decode }: Histogram) => tokensOf(decode) / totalWeight(decode);

test.each([1, 4])("every token of the trace runs once on %d ranks, and the halves add up", (data_parallel_size) => {
  const { steps, halves = [] } = replay(TRACE, plan(nvidia({ data_parallel_size })));
  const tokens = [...TRACE.prompts, ...TRACE.outputs].reduce((sum, length) => sum + length) - indexes.length;
  expect(tokensOf(steps.decode) + tokensOf(steps.mixed)).toBe(tokens);
  expect(sumCounts(halves.map((half) => half.decode))).toEqual(steps.decode);
});

test("a higher rate fills the batches, and more ranks share it", () => {
  const { steps, tripled } = replay(TRACE, PLAN);
  const faster = replay(TRACE, PLAN, 3);
  expect(faster.steps).toEqual(tripled);
  expect(meanBatch(faster.steps)).toBeGreaterThan(2 * meanBatch(steps));
  expect(meanBatch(replay(TRACE, plan(nvidia({ data_parallel_size: 4 }))).steps)).toBeLessThan(meanBatch(steps) / 3);
});

test("it keeps to the deployment's limits, records them, and ignores the ladder", () => {
  const limits = { max_num_seqs: 6, max_num_batched_tokens: 32 };
  const { steps, simulated } = replay(TRACE, plan(nvidia(limits)));
  expect([steps.decode.at(-1)?.[0], steps.mixed.at(-1)?.[0]]).toEqual([6, 32]);
  expect(simulated).toMatchObject({ rate_scale: 1, ...limits });
  expect(replay(TRACE, plan(nvidia(sizes([1, 2]))))).toEqual(replay(TRACE, PLAN));
});

test("the rate scale also scales a client's concurrency", () => {
  const closed = { ...TRACE, arrivals: indexes.map(() => 0), max_concurrency: 9 };
  const { steps, tripled } = replay(closed, PLAN);
  expect([steps.decode.at(-1)?.[0], tripled?.decode.at(-1)?.[0]]).toEqual([9, 27]);
});

test.each([0, -1, Number.NaN, 1e9])("a rate scale of %d is refused", (scale) => {
  expect(() => replay(TRACE, PLAN, scale)).toThrow("The rate scale must be");
});

test("a larger model, or a slower token, keeps more requests in flight", () => {
  const trace = {
    arrivals: Array.from({ length: 400 }, (_, at) => at / 5),
    prompts: Array(400).fill(200),
    outputs: Array(400).fill(200),
  };
  const meanBatch = (name, tensor_parallel_size, token_ms) => {
    const planned = plan({
      engine: "vllm@0.34.0",
      device: "H200",
      model: recogniseModel(name),
      args: { tensor_parallel_size },
    });
    const { decode } = replay(trace, planned, 1, token_ms).steps;
    return (
      decode.reduce((sum, [size, steps]) => sum + size * steps, 0) / decode.reduce((sum, [, steps]) => sum + steps, 0)
    );
  };
  expect(meanBatch("DeepSeek-R1", 8)).toBeGreaterThan(3 * meanBatch("Qwen3-0.6B", 1));
  // Little's law: 5 requests a second, each for 200 tokens of 20 ms.
  expect(meanBatch("Qwen3-0.6B", 1, 20)).toBeCloseTo(20, -0.5);
  expect(() => meanBatch("Qwen3-0.6B", 1, Infinity)).toThrow("from 0.1 to 10,000 ms");
});
