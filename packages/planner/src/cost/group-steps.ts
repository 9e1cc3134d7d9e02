import type { Axis, Facts } from "../engines/index.ts";
import type { Histogram } from "../traffic/types.ts";

/** The steps whose largest rank has one batch size. */
export interface StepShare {
  /** In the unit of its axis: decoding requests, or the tokens of a step with a prefill. */
  batch: number;
  /** The largest rank's tokens. */
  tokens: number;
  /** Of all steps, from 0 to 1. */
  share: number;
  /** The real tokens of an average rank. Below `tokens` where ranks pad to the largest. */
  mean_tokens: number;
}

/** Ascending on each axis. The shares of both axes add up to 1, unless there are no steps. */
export type GroupSteps = Record<Axis, StepShare[]>;

type Weights = Record<Axis, number>;

/** One rank's steps by tokens, ascending, with those that the scheduler would not admit cut to its limits. */
function weightsByTokens(facts: Facts, histogram: Histogram): [tokens: number, Weights][] {
  const { tokens_per_request, max_decodes, max_num_batched_tokens } = facts;
  const fullest = Math.max(1, max_decodes) * tokens_per_request;
  const weights = new Map<number, Weights>();
  function add(axis: Axis, size: number, weight: number): void {
    if (!(size > 0 && weight > 0)) return;
    const tokens = Math.min(size, axis === "decode" ? fullest : max_num_batched_tokens);
    const entry = weights.get(tokens) ?? { decode: 0, mixed: 0 };
    entry[axis] += weight;
    weights.set(tokens, entry);
  }
  for (const [requests, weight] of histogram.decode) add("decode", requests * tokens_per_request, weight);
  for (const [tokens, weight] of histogram.mixed) add("mixed", tokens, weight);
  for (const [tokens, weight] of histogram.unclassified ?? []) {
    add(tokens <= fullest && tokens % tokens_per_request === 0 ? "decode" : "mixed", tokens, weight);
  }
  return [...weights].sort(([left], [right]) => left - right);
}

/** The largest of `ranks` independent draws. A step is a decode step only if it is one on every rank. */
function largestOfRanks(facts: Facts, histogram: Histogram, ranks: number): GroupSteps {
  const rows = weightsByTokens(facts, histogram);
  const total = rows.reduce((sum, [, { decode, mixed }]) => sum + decode + mixed, 0);
  const steps: GroupSteps = { decode: [], mixed: [] };
  // For one rank, and then for the group: the chance of staying at or below a size, and the tokens expected there.
  const rank = { decode: { share: 0, tokens: 0 }, any: { share: 0, tokens: 0 } };
  const group = { decode: { share: 0, tokens: 0 }, any: { share: 0, tokens: 0 } };
  function advance(kind: "decode" | "any", tokens: number, weight: number): { share: number; tokens: number } {
    const own = { share: weight / total, tokens: (tokens * weight) / total };
    if (ranks === 1) return own;
    rank[kind] = { share: rank[kind].share + own.share, tokens: rank[kind].tokens + own.tokens };
    const others = rank[kind].share ** (ranks - 1);
    const before = group[kind];
    group[kind] = { share: rank[kind].share * others, tokens: rank[kind].tokens * others };
    return { share: group[kind].share - before.share, tokens: group[kind].tokens - before.tokens };
  }
  function record(axis: Axis, tokens: number, share: number, expected: number): void {
    if (share < 1e-12) return;
    const batch = axis === "decode" ? tokens / facts.tokens_per_request : tokens;
    steps[axis].push({ batch, tokens, share, mean_tokens: ranks === 1 ? tokens : Math.min(tokens, expected / share) });
  }
  for (const [tokens, weights] of rows) {
    const decode = advance("decode", tokens, weights.decode);
    const any = advance("any", tokens, weights.decode + weights.mixed);
    record("decode", tokens, decode.share, decode.tokens);
    record("mixed", tokens, any.share - decode.share, any.tokens - decode.tokens);
  }
  return steps;
}

// The verdict, every finding and every proposal ask about the same histogram, mostly under the same limits.
const latest = new WeakMap<Histogram, { key: string; steps: GroupSteps }>();

/** One rank's histogram as the steps that the engine sizes: where ranks agree on a size, their maximum. */
export function groupSteps(facts: Facts, histogram: Histogram): GroupSteps {
  const ranks = facts.exchanges ? facts.data_parallel_size : 1;
  const key = [ranks, facts.tokens_per_request, facts.max_decodes, facts.max_num_batched_tokens].join();
  const known = latest.get(histogram);
  if (known?.key === key) return known.steps;
  const steps = largestOfRanks(facts, histogram, ranks);
  latest.set(histogram, { key, steps });
  return steps;
}
