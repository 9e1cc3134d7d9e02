import { blockWidth, hasDraftModel, isBlockDrafter, isEagle } from "../../../deployment/speculation.ts";
import { largest, nextRung, top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { isDeepseekV4, isMla, pipelineSize } from "../../common/traits.ts";
import { lowestMode } from "../../core/modes.ts";
import {
  crash,
  type Dispatch,
  eachRank,
  eager,
  firstThen,
  hasLongPrefill,
  type Rank,
  type StepRule,
  stepOnlyWhere,
} from "../../core/step.ts";
import { dispatch } from "../../vllm/steps/v1.ts";
import type { AclState } from "../state.ts";

/** Each rank's size after the drafters' own exchange. Only a model's own drafter has experts, and so holds one. */
function syncedSizes(ranks: readonly Rank[], state: AclState, sizeOf: (rank: Rank) => number): (rank: Rank) => number {
  const hasExperts = state.method === "mtp" || (state.method === "dspark" && isDeepseekV4(state));
  if (!state.hierarchy && !(hasExperts && state.exchanges)) return sizeOf;
  const shared = largest(ranks, sizeOf);
  return () => shared;
}

/** All passes have one mode. Only an eager drafter other than MTP shrinks to one token a request. */
function setPasses(rank: Rank, state: AclState, first: Dispatch, laterPasses = state.draft_tokens - 1): void {
  const requests = rank.idle ? Math.max(Math.floor(first.num_tokens / state.tokens_per_request), 1) : rank.requests;
  const later = state.method === "mtp" || state.drafter_graphed ? first : eager(requests);
  rank.result.draft = firstThen(first, laterPasses, later);
}

function idleDraftTokens({ result: { mode, num_tokens, num_reqs = 1 } }: Rank, state: AclState): number {
  if (state.method === "dflash") return Math.min(num_tokens, fullDecodeTokens(state));
  if (state.method !== "dspark") return num_tokens;
  const requests = state.mode === "FULL" ? (num_tokens > state.tokens_per_request ? 2 : 1) : num_reqs;
  return state.draft_tokens * (mode === "FULL" ? requests : 1);
}

function busyDraftTokens({ tokens, requests }: Rank, state: AclState): number {
  if (isBlockDrafter(state)) return requests * blockWidth(state);
  return tokens + (state.method === "draft_model" ? requests : 0);
}

/** The drafter dispatches its own unpadded batch, the ranks sync, and it dispatches again. */
export const draftEagle: StepRule<AclState> = {
  id: "draft-passes",
  where: hasDraftModel,
  apply(ranks, state) {
    const dispatchOn = (rank: Rank, tokens: number): Dispatch => {
      if (!state.drafter_graphed) return eager(tokens);
      if (rank.idle) return { mode: rank.result.mode, num_tokens: tokens };
      return dispatch(state, rank, tokens, rank.result.mode === "FULL" && state.mode !== "FULL");
    };
    const sizeOf = syncedSizes(ranks, state, (rank) =>
      rank.idle ? idleDraftTokens(rank, state) : dispatchOn(rank, busyDraftTokens(rank, state)).num_tokens,
    );
    for (const rank of ranks)
      setPasses(rank, state, dispatchOn(rank, sizeOf(rank)), isBlockDrafter(state) ? 0 : undefined);
  },
};

function draftsAcrossStages(state: AclState): boolean {
  const drafts = isEagle(state) || state.method === "dflash";
  const isExempt =
    state.options.async_scheduling === false || state.kv_role === "kv_producer" || state.kv_role === "kv_both";
  return drafts && !isExempt && pipelineSize(state) !== 1;
}

export const pipelinedAsyncDraft: StepRule<AclState> = stepOnlyWhere(
  draftsAcrossStages,
  eachRank("pp-async-spec", (rank) => {
    if (rank.idle || rank.batch.decodes === 0) return;
    crash(
      rank,
      "pp-async-spec",
      "With pipeline stages and asynchronous scheduling, a decode with draft tokens fails an assertion.",
    );
  }),
);

function attentionHasPaddingRequest({ result, tokens, requests }: Rank, state: AclState): boolean {
  const flashcommPads = state.flashcomm && !isMla(state);
  if (state.mode === "FULL") return (result.mode === "FULL" || flashcommPads) && result.num_tokens > tokens;
  if (result.mode === "FULL") return (result.num_reqs ?? 0) > requests;
  return flashcommPads && result.num_tokens > tokens && result.num_tokens !== requests * state.tokens_per_request;
}

export const draftModelPadding: StepRule<AclState> = stepOnlyWhere(
  ({ method }) => method === "draft_model",
  eachRank("draft-model-padding", (rank, state) => {
    if (rank.idle || rank.requests >= state.max_num_seqs || !attentionHasPaddingRequest(rank, state)) return;
    crash(
      rank,
      "draft-model-padded-batch",
      `Padding ${rank.tokens} tokens to ${rank.result.num_tokens} adds a dummy request, which the draft model's inputs have no room for.`,
    );
  }),
);

export const draftExtract: StepRule<AclState> = {
  id: "draft-extract",
  where: ({ method }) => method === "extract_hidden_states",
  apply(ranks, state) {
    const offer = (rank: Rank): Dispatch => {
      if (rank.idle) return eager(rank.result.num_tokens);
      return state.options["speculative_config.enforce_eager"]
        ? eager(rank.aligned_tokens)
        : dispatch(state, rank, rank.aligned_tokens);
    };
    const sizeOf = syncedSizes(ranks, state, (rank) => offer(rank).num_tokens);
    const sharedMode = state.hierarchy ? lowestMode(ranks.map((rank) => offer(rank).mode)) : undefined;
    for (const rank of ranks) {
      rank.result.draft = [
        { mode: rank.idle ? rank.result.mode : (sharedMode ?? offer(rank).mode), num_tokens: sizeOf(rank) },
      ];
    }
  },
};

/** The drafter remembers the top of the ladder from before it was rounded for speculation. */
export function checkStaleTop(rank: Rank, state: AclState, tokens: number): void {
  const [rounded, remembered] = [top(state.ladder), top(state.configured_ladder)];
  if (tokens <= rounded || tokens > remembered) return;
  crash(
    rank,
    "draft-above-rounded-top",
    `Rounding lowered the top of the ladder from ${remembered} to ${rounded}, but the drafter still looks for a graph of ${tokens} tokens.`,
  );
}

export const draftStaleTop: StepRule<AclState> = eachRank("draft-stale-top", (rank, state) => {
  if (state.drafter_graphed && !rank.idle) checkStaleTop(rank, state, rank.tokens);
});

interface PaddedDrafter {
  /** Whether a busy rank's drafter counts its batch as uniform. */
  isUniform: (rank: Rank, state: AclState) => boolean;
  /** MTP asks the dispatcher even when it is eager, and stops after one pass in a step with a prefill. */
  earlyMtp?: boolean;
}

function hasPrefill(rank: Rank, { kv_role }: AclState): boolean {
  return rank.idle ? kv_role === "kv_producer" : rank.batch.decodes === 0 || hasLongPrefill(rank);
}

/** The drafter pads to the next rung whatever its mode, the ranks sync, and then it finds its mode. */
export function draftPadded({ isUniform, earlyMtp = false }: PaddedDrafter): StepRule<AclState> {
  return {
    id: "draft-passes",
    where: hasDraftModel,
    apply(ranks, state) {
      const graphed = state.drafter_graphed;
      const isEarlyMtp = earlyMtp && state.method === "mtp";
      const sizeOf = syncedSizes(ranks, state, ({ idle, tokens, result }) =>
        idle ? result.num_tokens : (graphed && nextRung(state.ladder, tokens)) || tokens,
      );
      const anyPrefill = state.exchanges && ranks.some((rank) => hasPrefill(rank, state));
      for (const rank of ranks) {
        const num_tokens = sizeOf(rank);
        const { mode } =
          !rank.idle && (graphed || isEarlyMtp)
            ? dispatch(state, rank, num_tokens, isUniform(rank, state))
            : rank.result;
        const stopsEarly = isEarlyMtp && (anyPrefill || hasPrefill(rank, state));
        setPasses(rank, state, { mode: graphed ? mode : "NONE", num_tokens }, stopsEarly ? 0 : undefined);
      }
    },
  };
}

/** `breaks` picks the models whose attention the MTP drafter cannot update inside a full graph. */
export function draftFullUpdate(breaks: (state: AclState) => boolean): StepRule<AclState> {
  return eachRank("draft-full-update", (rank, state) => {
    if (state.method !== "mtp" || rank.result.draft?.[0]?.mode !== "FULL" || !breaks(state)) return;
    crash(
      rank,
      "mtp-full-graph-crash",
      "The MTP drafter replays a full graph, and this release cannot update this model's attention inside one.",
    );
  });
}
