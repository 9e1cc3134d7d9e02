import { strictEqual } from "node:assert";
import { optimalLadder } from "@rungs/planner/optimiser";
import { ckmeans } from "simple-statistics";
import { type Measurement, medianCpuTimes } from "./measure.ts";

const SIZES = 2048;
const GRAPHS = 128;
const ROUNDS = 9;
/** The fast contenders run this often in a turn, to last long enough for the CPU clock. */
const REPEATS = 10;

/** Steps at every size: a hump of decode batches, a long tail of prefills, and repeatable noise. */
function stepsAt(size: number): number {
  const noise = 0.5 + (Math.imul(size, 0x9e3779b1) >>> 0) / 2 ** 32;
  return Math.ceil(noise * (4000 * Math.exp(-(Math.log(size / 48) ** 2)) + 20_000 / size));
}

/** The textbook recurrence on typed arrays and prefix sums, with back-pointers: O(graphs × sizes²). */
function quadraticLadder(sizes: number[], weights: number[]): { ladder: number[]; padded_tokens: number } {
  const covered = new Float64Array(sizes.length + 1);
  for (const [index, weight] of weights.entries()) covered[index + 1] = (covered[index] as number) + weight;
  let earlier = new Float64Array(covered.length).fill(Infinity, 1);
  const pointers: Int32Array[] = [];
  for (let graphs = 1; graphs <= GRAPHS; graphs++) {
    const best = new Float64Array(covered.length);
    const previous = new Int32Array(covered.length);
    for (let top = 1; top <= sizes.length; top++) {
      const size = sizes[top - 1] as number;
      const total = covered[top] as number;
      let least = Infinity;
      for (let below = 0; below < top; below++) {
        const cost = (earlier[below] as number) + size * (total - (covered[below] as number));
        if (cost >= least) continue;
        least = cost;
        previous[top] = below;
      }
      best[top] = least;
    }
    earlier = best;
    pointers.push(previous);
  }
  const ladder: number[] = [];
  for (let top = sizes.length; top > 0; top = pointers.pop()?.[top] ?? 0) ladder.unshift(sizes[top - 1] as number);
  const real = sizes.reduce((sum, size, index) => sum + size * (weights[index] as number), 0);
  return { ladder, padded_tokens: (earlier[sizes.length] as number) - real };
}

function repeated(job: () => unknown): () => void {
  return () => {
    for (let turn = 0; turn < REPEATS; turn++) job();
  };
}

export default async function run(): Promise<Measurement[]> {
  const sizes = Array.from({ length: SIZES }, (_, index) => index + 1);
  const weights = sizes.map(stepsAt);
  const demand = Object.fromEntries(sizes.map((size) => [size, stepsAt(size)]));
  const request = { demand, step: 1, max_size: SIZES, budget: GRAPHS };
  strictEqual(optimalLadder(request).padded_tokens, quadraticLadder(sizes, weights).padded_tokens);

  const times = await medianCpuTimes(
    {
      ours: repeated(() => optimalLadder(request)),
      quadratic: () => quadraticLadder(sizes, weights),
      ckmeans: repeated(() => ckmeans(sizes, GRAPHS)),
    },
    ROUNDS,
  );
  const ours = times.ours / REPEATS;
  function against(baseline: string, time: number, at_least: number): Measurement {
    const name = `optimalLadder, ${SIZES} sizes and ${GRAPHS} graphs: faster than ${baseline}`;
    const detail = `${ours.toFixed(1)} ms against ${time.toFixed(1)} ms of CPU`;
    return { name, value: time / ours, unit: "×", target: { at_least }, detail };
  }
  return [against("the quadratic DP", times.quadratic, 30), against("ckmeans", times.ckmeans / REPEATS, 1.5)];
}
