import { nextRung } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { hasFull } from "../../core/modes.ts";
import { crash, eachRank, eager, firstThen, type Rank, type StepRule } from "../../core/step.ts";
import type { DraftPass } from "../../core/types.ts";
import { dispatch } from "../../vllm/steps/v1.ts";
import type { AclState } from "../state.ts";
import { checkStaleTop } from "./drafter.ts";

/** A graphed drafter inherits the padding requests of a target that ran a uniform batch. */
function firstPassTokens(rank: Rank, state: AclState): number {
  const { tokens_per_request } = state;
  const slots = Math.floor(rank.result.num_tokens / tokens_per_request);
  const inherits =
    state.drafter_graphed &&
    hasFull(state.mode) &&
    rank.uniform &&
    rank.result.num_tokens <= fullDecodeTokens(state) &&
    slots > rank.requests;
  if (!inherits) return rank.tokens;
  const filled = slots * tokens_per_request;
  if (rank.batch.decodes > 0) return filled;
  if (rank.requests === 1 && state.draft_tokens === 1 && filled <= (nextRung(state.ladder, tokens_per_request) ?? 0))
    return rank.tokens;
  return crash(
    rank,
    "draft-padded-prompts",
    `A step of nothing but prompts of ${tokens_per_request} tokens looks like a decode batch. It is padded to ${slots} requests, which the drafter's inputs do not match.`,
  );
}

function busyPass(rank: Rank, state: AclState, tokens: number): DraftPass {
  if (!state.drafter_graphed) return eager(tokens);
  checkStaleTop(rank, state, tokens);
  const num_tokens = nextRung(state.ladder, tokens) ?? tokens;
  return { mode: dispatch(state, rank, num_tokens, true).mode, num_tokens };
}

/** Each pass has a graph of its own size, so the later ones run on a smaller one. */
export const draftPerPass: StepRule<AclState> = eachRank("draft-per-pass", (rank, state) => {
  const laterPasses = state.draft_tokens - 1;
  const { num_tokens } = rank.result;
  if (rank.idle) {
    const mode = state.drafter_graphed ? rank.result.mode : "NONE";
    rank.result.draft = firstThen({ mode, num_tokens }, laterPasses, {
      mode: mode === "FULL" ? "NONE" : mode,
      num_tokens,
    });
    return;
  }
  const first = busyPass(rank, state, firstPassTokens(rank, state));
  rank.result.draft = laterPasses === 0 ? [first] : firstThen(first, laterPasses, busyPass(rank, state, rank.requests));
});
