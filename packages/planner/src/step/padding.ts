import type { Facts, RankDetail } from "../engines/index.ts";
import { roundUp } from "../sizes.ts";

/** The tokens that a rank runs, in the order in which they are added. They sum to `num_tokens`. */
export interface TokenSplit {
  real: number;
  /** An idle rank's stand-in batch. */
  dummy: number;
  sequence: number;
  /** Up to the rung that the rank would take alone. */
  graph: number;
  /** Up to the size that the ranks agreed on. */
  ranks: number;
}

/** The same padding, by what could remove it. */
export interface PaddingCauses {
  /** A rung at just the right size would remove it. No ladder removes the others. */
  ladder: number;
  imbalance: number;
  dummy: number;
  sequence: number;
  /** The engine takes no rung that small: sizes must be multiples, or it ignores the list. */
  engine: number;
}

export function splitTokens({ result, idle, tokens, aligned_tokens, local }: RankDetail): TokenSplit {
  // Some engines drop a rank's own padding again once another rank forces the step out of its graph.
  const own = Math.min(tokens, result.num_tokens);
  const aligned = Math.min(aligned_tokens, result.num_tokens);
  const alone = Math.max(aligned, Math.min(local.num_tokens, result.num_tokens));
  return {
    real: idle ? 0 : own,
    dummy: idle ? own : 0,
    sequence: aligned - own,
    graph: alone - aligned,
    ranks: result.num_tokens - alone,
  };
}

/** `busiest` is the largest batch of any rank, after padding for sequence parallelism. */
export function paddingCauses(facts: Facts, detail: RankDetail, busiest: number): PaddingCauses {
  const { real, dummy, sequence, ranks } = splitTokens(detail);
  const { mode, num_tokens } = detail.result;
  const own = real + dummy + sequence;
  const sharesSize = facts.exchanges && (mode !== "NONE" || ranks > 0);
  const needed = sharesSize ? Math.min(num_tokens, busiest) : own;
  const { fixed, multiple } = facts.ladder_rules;
  const smallestRung = fixed ? num_tokens : Math.min(num_tokens, roundUp(needed, multiple));
  return { ladder: num_tokens - smallestRung, imbalance: needed - own, dummy, sequence, engine: smallestRung - needed };
}
