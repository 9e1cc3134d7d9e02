import { largest, nextRung } from "../../../sizes.ts";
import { isDual, mixedMode } from "../../core/modes.ts";
import { type Dispatch, dispatchLocally, eachRank, eager, type Rank, type StepRule } from "../../core/step.ts";
import type { CaptureState } from "../state.ts";
import { keyOf } from "./v1.ts";

/** Unless they are searched apart, only keys of the smallest size are tried, and the two kinds can hide each other. */
export function dispatchV2(state: CaptureState, tokens: number, uniform: boolean): Dispatch {
  const decodeKey = nextRung(state.decode_keys, tokens) ?? Infinity;
  const mixedKey = nextRung(state.mixed_keys, tokens) ?? Infinity;
  const size = state.keys_apart
    ? uniform && decodeKey < Infinity
      ? decodeKey
      : mixedKey
    : Math.min(decodeKey, mixedKey);
  if (size === Infinity) return eager(tokens);
  if (uniform && decodeKey === size) return keyOf(state, "FULL", size);
  return mixedKey === size ? keyOf(state, mixedMode(state.mode), size) : eager(tokens);
}

export const prefillIsNotUniform: StepRule<CaptureState> = eachRank("uniform-decode", (rank) => {
  rank.uniform = rank.batch.prefills.length === 0;
});

export const localDispatchV2: StepRule<CaptureState> = eachRank("local-dispatch", (rank, state) =>
  dispatchLocally(rank, dispatchV2(state, rank.tokens, rank.uniform)),
);

export const dpSyncV2: StepRule<CaptureState> = {
  id: "dp-sync",
  apply(ranks, state) {
    if (ranks.length === 1) return;
    const anyEager = ranks.some(({ local }) => local.mode === "NONE");
    const shared = dispatchV2(
      state,
      largest(ranks, ({ tokens }) => tokens),
      ranks.every(({ uniform }) => uniform),
    );
    for (const rank of ranks) rank.result = anyEager ? eager(rank.tokens) : { ...shared };
  },
};

export function attentionTokens({
  idleHasMetadata = true,
  padsBreakable = false,
  idleIsPadded = true,
  wholeRequests = false,
} = {}): StepRule<CaptureState> {
  const forRank = ({ idle, tokens, result }: Rank, state: CaptureState, isUniform: boolean): void => {
    if (idle && !idleHasMetadata) return;
    const seesPadding =
      result.mode === "PIECEWISE" && padsBreakable && state.breakable && state.model.attention !== "hybrid";
    if ((idle && (idleIsPadded || !isUniform || result.mode === "FULL")) || seesPadding)
      result.num_tokens_for_attn = result.num_tokens;
    else if (result.mode !== "FULL") result.num_tokens_for_attn = tokens;
    else
      result.num_tokens_for_attn =
        wholeRequests && isDual(state.mode) ? (result.num_reqs ?? 0) * state.tokens_per_request : result.num_tokens;
  };
  return {
    id: "attention-tokens",
    apply(ranks, state) {
      const isUniform = ranks.every(({ uniform }) => uniform);
      for (const rank of ranks) forRank(rank, state, isUniform);
    },
  };
}
