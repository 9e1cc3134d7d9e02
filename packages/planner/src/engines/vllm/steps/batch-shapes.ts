import { largest, roundUp } from "../../../sizes.ts";
import { eachRank, type StepRule, stepOnlyWhere } from "../../core/step.ts";
import { draftLengthAt } from "../rules/dynamic-drafts.ts";
import type { CaptureState } from "../state.ts";

const SPLIT_FROM = { decode: 32, prefill: 512 };

export const shorterDrafts: StepRule<CaptureState> = eachRank("dynamic-drafts", (rank, state) => {
  const spared = rank.batch.decodes * (state.draft_tokens - draftLengthAt(state, rank.requests));
  if (spared === 0) return;
  rank.tokens -= spared;
  rank.aligned_tokens = roundUp(rank.tokens, state.step_multiple);
  rank.uniform = false;
});

/** Such a model has only decode graphs, and even a prompt of one token brings the encoder's input. */
export const encoderInputIsEager: StepRule<CaptureState> = stepOnlyWhere(
  ({ model }) => model.kind === "encoder-decoder",
  eachRank("encoder-input", (rank) => {
    if (rank.batch.prefills.length > 0) rank.uniform = false;
  }),
);

/** Dual batch overlap splits a step in two where every rank has enough tokens for both halves. */
export const microBatches: StepRule<CaptureState> = {
  id: "micro-batches",
  where: ({ options }) => options.enable_dbo === true,
  apply(ranks, { options }) {
    if (ranks.length === 1) return;
    const {
      dbo_decode_token_threshold: decode = SPLIT_FROM.decode,
      dbo_prefill_token_threshold: prefill = SPLIT_FROM.prefill,
    } = options;
    const size = largest(ranks, ({ local }) => local.num_tokens);
    const isSplit = ranks.every(
      ({ tokens, uniform }) => tokens >= (uniform ? decode : prefill) && Math.floor(size / 2) < tokens,
    );
    for (const { result } of ranks) Object.assign(result, { micro_batched: isSplit }, isSplit && { num_tokens: size });
  },
};
