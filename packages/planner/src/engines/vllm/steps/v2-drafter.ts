import { largest, nextRung } from "../../../sizes.ts";
import { blockWidth, hasDraftModel, isBlockDrafter } from "../../core/state.ts";
import { eager, firstThen, type Rank, repeatPass, type StepRule } from "../../core/step.ts";
import type { DraftPass } from "../../core/types.ts";
import { draftsWithSeveralModules, type Speculator } from "../rules/drafter.ts";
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

/** `padsBreakable`: a breakable piecewise key has a request count too, which an idle rank drafts for. */
export function speculatorPasses(speculator: Speculator, { padsBreakable = false } = {}): StepRule<CaptureState> {
  function laterSize({ idle, requests, result }: Rank, state: CaptureState): number {
    if (!idle) return requests;
    if (result.mode === "PIECEWISE" && padsBreakable && state.breakable)
      return Math.min(result.num_tokens, state.max_num_seqs);
    return result.num_reqs ?? 1;
  }

  return {
    id: "draft-passes",
    apply(ranks, state) {
      if (!hasDraftModel(state)) return;
      if (speculator.multiModule && draftsWithSeveralModules(state)) return draftWithSeveralModules(ranks, state);
      const laterPasses = state.draft_tokens - 1;
      const width = isBlockDrafter(state) ? blockWidth(state) : 1;
      const key = nextRung(state.later_keys, width * largest(ranks, (rank) => laterSize(rank, state)));
      for (const rank of ranks) {
        if (isBlockDrafter(state)) {
          rank.result.draft = [
            key === undefined ? eager(width * laterSize(rank, state)) : { mode: "FULL", num_tokens: key },
          ];
          continue;
        }
        const { mode, num_tokens } = rank.result;
        const first: DraftPass = { mode: speculator.firstPassGraphs ? mode : "NONE", num_tokens };
        if (key === undefined) rank.result.draft = firstThen(first, laterPasses, eager(laterSize(rank, state)));
        else if (state.fused_drafting) rank.result.draft = [first, fusedReplay(key, laterPasses)];
        else rank.result.draft = firstThen(first, laterPasses, { mode: "FULL", num_tokens: key });
      }
    },
  };
}
