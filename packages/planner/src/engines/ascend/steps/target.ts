import { largest, nextRung, roundUp } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { prefillContextSize } from "../../common/traits.ts";
import {
  crash,
  dispatchLocally,
  eachRank,
  eager,
  hasLongPrefill,
  type Rank,
  type StepRule,
  stepOnlyWhere,
} from "../../core/step.ts";
import { dispatch, keyOf, sharedDispatch } from "../../vllm/steps/v1.ts";
import { splitsOverRanks } from "../rules/parallel.ts";
import { type AclState, moeComm } from "../state.ts";

export const speculativePrefillIsNotUniform: StepRule<AclState> = stepOnlyWhere(
  ({ draft_tokens }) => draft_tokens !== 0,
  eachRank("uniform", (rank) => {
    rank.uniform &&= rank.batch.prefills.length === 0;
  }),
);

/** Prefill context parallelism gives each device a share of every prompt. */
export const splitPrefills: StepRule<AclState> = stepOnlyWhere(
  (state) => prefillContextSize(state) !== 1,
  eachRank("pcp-split", (rank, state) => {
    const size = prefillContextSize(state);
    const { prefills } = rank.batch;
    if (rank.idle || prefills.length === 0) return;
    rank.tokens += prefills.reduce((sum, chunk) => sum + roundUp(chunk, 2 * size) / size - chunk, 0);
    rank.aligned_tokens = roundUp(rank.tokens, state.step_multiple);
    rank.uniform = false;
  }),
);

/** On 310P the batches that `isEager` picks skip the dispatcher. */
export function dispatchOr310pEager(isEager: (rank: Rank, state: AclState) => boolean): StepRule<AclState> {
  return eachRank("local-dispatch", (rank, state) => {
    if (state.device === "310P" && isEager(rank, state)) return;
    dispatchLocally(rank, dispatch(state, rank, rank.aligned_tokens));
    const { mode, num_tokens, num_reqs = 0 } = rank.result;
    if (
      state.device !== "310P" ||
      mode !== "FULL" ||
      num_tokens === num_reqs * state.decode_length ||
      rank.requests === num_reqs
    )
      return;
    crash(
      rank,
      "310p-request-padding",
      `The full graph of ${num_tokens} tokens has ${num_reqs} requests and the batch has ${rank.requests}. 310P cannot pad requests of unequal length.`,
    );
  });
}

export function mixesDecodeAndPrefill(rank: Rank): boolean {
  return rank.batch.decodes > 0 && hasLongPrefill(rank);
}

/** The lowest mode holds for all. A rank that was eager by itself keeps its size, unless `padsEager` holds. */
export function ascendDpSync(padsEager: (state: AclState) => boolean): StepRule<AclState> {
  return {
    id: "dp-sync",
    where: ({ exchanges }) => exchanges,
    apply(ranks, state) {
      const { mode, num_tokens } = sharedDispatch(ranks.map(({ local }) => local));
      for (const rank of ranks) {
        rank.result =
          rank.local.mode === "NONE" && !padsEager(state)
            ? eager(rank.local.num_tokens)
            : keyOf(state, mode, num_tokens);
      }
    },
  };
}

/** As `ascendDpSync`, but eager ranks are padded by how their tokens reach the experts. */
export const dpSyncByMoeComm: StepRule<AclState> = {
  id: "dp-sync",
  where: ({ exchanges }) => exchanges,
  apply(ranks, state) {
    const { mode, num_tokens } = sharedDispatch(ranks.map(({ local }) => local));
    const needsEqualSizes = ["ALLGATHER", "MC2"].includes(moeComm(state, num_tokens) ?? "") || splitsOverRanks(state);
    for (const rank of ranks)
      rank.result = mode === "NONE" && !needsEqualSizes ? eager(rank.local.num_tokens) : keyOf(state, mode, num_tokens);
  },
};

/** Every rank runs the largest size and dispatches it again. A full graph counts only if all ranks had one. */
export const ascendDpSyncPadsAll: StepRule<AclState> = {
  id: "dp-sync",
  where: ({ exchanges }) => exchanges,
  apply(ranks, state) {
    const shared = sharedDispatch(ranks.map(({ local }) => local));
    for (const rank of ranks) {
      const { mode } = dispatch(state, rank, shared.num_tokens);
      rank.result = keyOf(state, mode === "FULL" && shared.mode !== "FULL" ? "NONE" : mode, shared.num_tokens);
    }
  },
};

/** The ranks agree on a padded size first. Each then finds its own mode. */
export const padThenDispatch: StepRule<AclState> = {
  id: "pad-then-dispatch",
  apply(ranks, state) {
    const offer = ({ idle, aligned_tokens: tokens }: Rank): number =>
      idle ? tokens : (nextRung(state.ladder, tokens) ?? tokens);
    const shared = state.exchanges ? largest(ranks, offer) : undefined;
    for (const rank of ranks) {
      const tokens = shared ?? offer(rank);
      const dispatched = dispatch(state, rank, tokens);
      rank.result = rank.idle ? dispatched : { ...dispatched, num_tokens: tokens };
      // Alone, the rank would only have been padded: this dispatch never happens, so it must not raise.
      const alone =
        tokens === offer(rank) ? dispatched : dispatch({ ...state, strict_dispatch: false }, rank, offer(rank));
      rank.local = { mode: alone.mode, num_tokens: alone.num_tokens };
    }
  },
};

export const idleFull: StepRule<AclState> = eachRank("idle-full", (rank, state) => {
  const { mode, num_tokens } = rank.result;
  if (!rank.idle || mode !== "FULL" || num_tokens <= fullDecodeTokens(state)) return;
  crash(
    rank,
    "idle-full-overflow",
    `An idle rank must fill a full graph of ${num_tokens} tokens with dummy decodes, and has room for ${fullDecodeTokens(state)}.`,
  );
});

const hasMoeMethods = ({ moe_methods }: AclState): boolean => moe_methods !== undefined;

/** Where the ranks exchange, the largest size picks the method. A padded idle rank goes by its own. */
export const chooseMoeComm = ({ idleGoesByOwn = true } = {}): StepRule<AclState> => ({
  id: "moe-comm",
  where: hasMoeMethods,
  apply(ranks, state) {
    const shared = state.exchanges ? largest(ranks, ({ result }) => result.num_tokens) : undefined;
    for (const { idle, result } of ranks) {
      const goesByOwn = idleGoesByOwn && idle && result.num_tokens !== state.tokens_per_request;
      result.moe_comm = moeComm(state, goesByOwn ? result.num_tokens : (shared ?? result.num_tokens));
    }
  },
});

export const chooseOwnMoeComm: StepRule<AclState> = stepOnlyWhere(
  hasMoeMethods,
  eachRank("moe-comm", ({ result }, state) => {
    result.moe_comm = moeComm(state, result.num_tokens);
  }),
);
