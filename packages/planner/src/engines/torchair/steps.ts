import { largest, nextRung, top } from "../../sizes.ts";
import { isMoe } from "../common/traits.ts";
import {
  crash,
  type Dispatch,
  dispatchLocally,
  eachRank,
  eager,
  hasLongPrefill,
  type Rank,
  repeatPass,
  type StepRule,
} from "../core/step.ts";
import { describeAboveLast } from "./rules/compilation.ts";
import { type TorchairState, torchairMoeComm } from "./state.ts";

function wantsEager(rank: Rank, { mode, method, kv_role }: TorchairState): boolean {
  if (mode === "NONE") return true;
  return rank.idle ? kv_role === "kv_producer" : hasLongPrefill(rank) || (method === "ngram" && rank.batch.decodes > 0);
}

/** One rank that wants eager takes all out of their graphs. Otherwise all run the size of the largest. */
export const dpSync: StepRule<TorchairState> = {
  id: "dp-sync",
  apply(ranks, state) {
    const graphFor = (tokens: number): Dispatch => ({
      mode: "TORCHAIR",
      num_tokens: nextRung(state.reachable, tokens) ?? tokens,
    });
    for (const rank of ranks)
      dispatchLocally(rank, wantsEager(rank, state) ? eager(rank.tokens) : graphFor(rank.tokens));
    const anyEager = ranks.some(({ local }) => local.mode === "NONE");
    const most = largest(ranks, ({ tokens }) => tokens);
    for (const rank of ranks) {
      if (!anyEager && rank.tokens > top(state.reachable)) {
        crash(
          rank,
          "batch-above-ladder",
          `A decode step of ${rank.tokens} tokens is above the largest size, ${top(state.reachable)}, and TorchAir has no eager fallback.`,
        );
      }
      rank.result = anyEager ? eager(rank.tokens) : graphFor(most);
    }
  },
};

type RankCheck = (rank: Rank, state: TorchairState) => void;

const onGraph = ({ result }: Rank): boolean => result.mode === "TORCHAIR";
const shardsLmHead = ({ options, draft_tokens }: TorchairState): boolean =>
  draft_tokens > 0 && Boolean(options["additional_config.lmhead_tensor_parallel_size"]);
const draftsSeveral = ({ method, draft_tokens }: TorchairState): boolean => method === "mtp" && draft_tokens >= 2;

/** `mlaSurvives`: plain MLA runs a batch with more requests than its graph has slots, in a shape it did not compile. */
export function requestPadding({ mlaSurvives }: { mlaSurvives: boolean }): RankCheck {
  return (rank, { tokens_per_request, model }) => {
    if (!onGraph(rank)) return;
    const slots = (rank.idle ? Math.ceil : Math.floor)(rank.result.num_tokens / tokens_per_request);
    if (rank.requests > slots && !(mlaSurvives && model.attention === "mla")) {
      crash(
        rank,
        "negative-request-padding",
        `${rank.requests} requests, some of a single token, fit the size of ${rank.result.num_tokens} tokens, but that graph has room for only ${slots}.`,
      );
    }
    rank.result.num_reqs = Math.max(slots, rank.requests);
  };
}

export const aboveLast: RankCheck = (rank, state) => {
  if (onGraph(rank) && rank.result.num_tokens > (state.ladder.at(-1) ?? 0))
    crash(rank, "graph-above-last", describeAboveLast(rank.result.num_tokens, state));
};

export const lmHeadWhenEager: RankCheck = (rank, state) => {
  const { decodes, prefills } = rank.batch;
  const sampled = decodes * state.tokens_per_request + prefills.length;
  if (!shardsLmHead(state) || onGraph(rank) || decodes === 0 || sampled <= (state.max_num_reqs ?? Infinity)) return;
  crash(
    rank,
    "lmhead-spec-crash",
    `A sharded LM head has room for ${state.max_num_reqs} positions, one a request, and with speculation this eager step samples ${sampled}.`,
  );
};

export const lmHeadOnGraph: RankCheck = (rank, state) => {
  if (
    !shardsLmHead(state) ||
    !draftsSeveral(state) ||
    !onGraph(rank) ||
    rank.idle ||
    rank.requests === rank.result.num_tokens
  )
    return;
  crash(
    rank,
    "lmhead-spec-crash",
    "With a sharded LM head, the MTP drafter's second pass gets tensors of the wrong shape.",
  );
};

export const drafterSlots: RankCheck = (rank, state) => {
  if (!draftsSeveral(state) || !onGraph(rank) || rank.requests <= state.drafter_max_num_seqs + 1) return;
  crash(
    rank,
    "drafter-slots-exceeded",
    `The Ascend scheduler lets ${rank.requests} requests decode, but the drafter was built for ${state.drafter_max_num_seqs}.`,
  );
};

export const sharedExpertDrafter: RankCheck = (rank, state) => {
  if (
    state.mode !== "NONE" ||
    !state.uses_runner ||
    !draftsSeveral(state) ||
    rank.batch.decodes === 0 ||
    hasLongPrefill(rank)
  )
    return;
  crash(
    rank,
    "shared-expert-draft-crash",
    "Under enable_shared_expert_dp the drafter takes an accepted draft for a prefill, and then looks for decode metadata that was never built.",
  );
};

/** The step's error is the first that the first failing rank meets. */
export function rankChecks(...checks: RankCheck[]): StepRule<TorchairState> {
  return eachRank("rank-checks", (rank, state) => {
    for (const check of checks) check(rank, state);
  });
}

export const moeComm: StepRule<TorchairState> = eachRank("moe-comm", (rank, state) => {
  if (state.mode === "TORCHAIR" && isMoe(state)) rank.result.moe_comm = torchairMoeComm(state, onGraph(rank));
});

/** An eager step drafts once, and repeats that token. */
export const drafter: StepRule<TorchairState> = eachRank("drafter", (rank, state) => {
  if (state.mode === "TORCHAIR" && state.method === "mtp")
    rank.result.draft = repeatPass(onGraph(rank) ? state.draft_tokens : 1, rank.result);
});
