import { blockWidth, hasDraftModel, isBlockDrafter, isEagle } from "../../../deployment/speculation.ts";
import { largest, nextRung } from "../../../sizes.ts";
import { isDual } from "../../core/modes.ts";
import { crash, eager, firstThen, type Rank, repeatPass, type StepRule } from "../../core/step.ts";
import type { DraftPass } from "../../core/types.ts";
import { draftsWithSeveralModules, requestKeys, type Speculator } from "../rules/drafter.ts";
import type { CaptureState } from "../state.ts";
import { dispatchV2 } from "./v2.ts";

function fusedReplay(num_tokens: number, passes: number): DraftPass {
  return { mode: "FULL", num_tokens, ...(passes > 1 && { passes }) };
}

/** Every pass runs over the whole batch, in one of the target's full graphs or eagerly. */
function draftWithSeveralModules(ranks: readonly Rank[], state: CaptureState): void {
  const fullKeysOnly = state.mode === "FULL" ? state : { ...state, mixed_keys: [] };
  const tokens = largest(ranks, ({ result }) => result.num_tokens);
  const shared = dispatchV2(
    fullKeysOnly,
    tokens,
    ranks.every(({ uniform }) => uniform),
  );
  for (const { result } of ranks) {
    result.draft =
      shared.mode === "FULL"
        ? [fusedReplay(shared.num_tokens, state.draft_tokens)]
        : repeatPass(state.draft_tokens, eager(result.num_tokens));
  }
}

/** A separate draft model has one token more for each request, and so keys of its own. */
function firstPassOfDraftModel({ tokens, requests, uniform }: Rank, state: CaptureState): DraftPass {
  if (!state.drafter_graphed) return eager(tokens + requests);
  const decode_keys = isDual(state.mode) ? requestKeys(state, state.tokens_per_request + 1) : [];
  const { mode, num_tokens } = dispatchV2({ ...state, decode_keys }, tokens + requests, uniform);
  return { mode, num_tokens };
}

export function speculatorPasses(speculator: Speculator): StepRule<CaptureState> {
  const { padsBreakable, sharesRequests } = speculator;

  function laterSize({ idle, requests, result }: Rank, state: CaptureState): number {
    if (!idle) return requests;
    if (result.mode === "PIECEWISE" && padsBreakable && state.breakable)
      return Math.min(result.num_tokens, state.max_num_seqs);
    return result.num_reqs ?? 1;
  }

  return {
    id: "draft-passes",
    where: ({ method }) => method !== undefined,
    apply(ranks, state) {
      if (!hasDraftModel(state)) {
        for (const { result } of ranks) result.draft = [];
        return;
      }
      if (speculator.multiModule && draftsWithSeveralModules(state)) return draftWithSeveralModules(ranks, state);
      const laterPasses = state.draft_tokens - 1;
      const width = isBlockDrafter(state) ? blockWidth(state) : 1;
      const shared =
        ranks.length > 1 && sharesRequests
          ? largest(ranks, ({ requests, result }) => (sharesRequests === "padded" && result.num_reqs) || requests)
          : undefined;
      const key = nextRung(state.later_keys, width * (shared ?? largest(ranks, (rank) => laterSize(rank, state))));
      const eagerSize = (rank: Rank): number => shared ?? laterSize(rank, state);
      for (const rank of ranks) {
        if (isBlockDrafter(state)) {
          rank.result.draft = [key === undefined ? eager(width * eagerSize(rank)) : { mode: "FULL", num_tokens: key }];
          continue;
        }
        const { mode, num_tokens } = rank.result;
        const first: DraftPass =
          state.method === "draft_model"
            ? firstPassOfDraftModel(rank, state)
            : { mode: speculator.firstPassGraphs ? mode : "NONE", num_tokens };
        if (key === undefined) rank.result.draft = firstThen(first, laterPasses, eager(eagerSize(rank)));
        else if (state.fused_drafting) rank.result.draft = [first, fusedReplay(key, laterPasses)];
        else rank.result.draft = firstThen(first, laterPasses, { mode: "FULL", num_tokens: key });
      }
    },
  };
}

export const idleDraftCrash: StepRule<CaptureState> = {
  id: "idle-draft-crash",
  apply(ranks, state) {
    const idle = ranks.find((rank) => rank.idle);
    if (!idle || !(isEagle(state) || state.method === "mtp") || !ranks.every(({ uniform }) => uniform)) return;
    const { mode, num_tokens } = idle.result;
    if (mode !== "PIECEWISE" || num_tokens === state.tokens_per_request) return;
    crash(
      idle,
      "idle-draft-crash",
      `The ranks agree on a uniform decode step, which has only a piecewise graph. An idle rank is padded to ${num_tokens} tokens for it, and its drafter asserts that those are still one request's.`,
    );
  },
};
