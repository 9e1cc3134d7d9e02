import { hasRung, largest, nextRung, roundUp } from "../../../sizes.ts";
import { hasFull, lowestMode, mixedMode } from "../../core/modes.ts";
import { crash, type Dispatch, dispatchLocally, eachRank, eager, type Rank, type StepRule } from "../../core/step.ts";
import type { RuntimeMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";

/** The key of that size and mode, with the requests that a full graph fixes. */
export function keyOf(state: CaptureState, mode: RuntimeMode, num_tokens: number): Dispatch {
  if (mode !== "FULL") return { mode, num_tokens };
  if (state.mode !== "FULL") return { mode, num_tokens, num_reqs: Math.floor(num_tokens / state.decode_length) };
  return state.strict_dispatch
    ? { mode, num_tokens }
    : { mode, num_tokens, num_reqs: Math.min(num_tokens, state.max_num_seqs) };
}

/** Where the V1 dispatcher sends a batch of so many tokens. */
export function dispatch(
  state: CaptureState,
  rank: Rank,
  tokens: number,
  uniform = rank.uniform,
  allowsFull = true,
): Dispatch {
  const size = nextRung(state.ladder, tokens);
  if (size === undefined) return eager(tokens);
  if (state.strict_dispatch && uniform && hasFull(state.mode) && size % state.decode_length !== 0) {
    crash(
      rank,
      "uniform-size-not-multiple",
      `A decode batch is padded to ${size} tokens, which is no whole number of requests of ${state.decode_length} tokens, and the dispatcher asserts that it is.`,
    );
  }
  if (state.adapters_only && (rank.idle || !rank.batch.loras)) return eager(tokens);
  if (allowsFull && uniform && hasRung(state.decode_keys, size)) return keyOf(state, "FULL", size);
  const mode = mixedMode(state.mode);
  return mode === "NONE" || (mode === "FULL" && !allowsFull) ? eager(tokens) : keyOf(state, mode, size);
}

export const idleRunsOneToken: StepRule<CaptureState> = eachRank("idle-rank", (rank, { step_multiple }) => {
  if (!rank.idle) return;
  rank.tokens = 1;
  rank.aligned_tokens = roundUp(1, step_multiple);
});

export const paddedIsNotUniform: StepRule<CaptureState> = eachRank("uniform-decode", (rank) => {
  rank.uniform &&= rank.idle || rank.aligned_tokens === rank.tokens;
});

export const localDispatch: StepRule<CaptureState> = eachRank("local-dispatch", (rank, state) =>
  dispatchLocally(rank, dispatch(state, rank, rank.aligned_tokens)),
);

export function sharedDispatch(dispatches: readonly Dispatch[]): Dispatch {
  return {
    mode: lowestMode(dispatches.map(({ mode }) => mode)),
    num_tokens: largest(dispatches, ({ num_tokens }) => num_tokens),
  };
}

/** The lowest mode holds for all. In a graph all take the largest size; eager ranks keep the size they had. */
export function agree(state: CaptureState, dispatches: readonly Dispatch[]): Dispatch[] {
  const { mode, num_tokens } = sharedDispatch(dispatches);
  return dispatches.map((own) => (mode === "NONE" ? eager(own.num_tokens) : keyOf(state, mode, num_tokens)));
}

export const dpSync: StepRule<CaptureState> = {
  id: "dp-sync",
  apply(ranks, state) {
    if (ranks.length === 1) return;
    const agreed = agree(
      state,
      ranks.map(({ local }) => local),
    );
    for (const [position, rank] of ranks.entries()) rank.result = agreed[position] as Dispatch;
  },
};

/** The engine's second validation marks this configuration `NONE`, although the dispatcher keeps its keys. */
function looksEager({ mode, tensor_parallel_size, options }: CaptureState): boolean {
  return (
    mode === "NONE" ||
    (tensor_parallel_size === 1 && mode === "PIECEWISE" && options["compilation_config.splitting_ops"]?.length === 0)
  );
}

/** Every rank is padded to the largest, even where they run eagerly, and dispatches again. */
export const dpSyncPadsAll: StepRule<CaptureState> = {
  id: "dp-sync",
  where: (state) => state.exchanges && !looksEager(state),
  apply(ranks, state) {
    const shared = sharedDispatch(ranks.map(({ local }) => local));
    for (const rank of ranks) {
      rank.result = dispatch(state, rank, shared.num_tokens, rank.uniform, shared.mode === "FULL");
      if (rank.result.num_tokens === shared.num_tokens) continue;
      crash(
        rank,
        "dp-repad-mismatch",
        `The ranks agreed on ${shared.num_tokens} tokens, but a rank with adapters pads that again to ${rank.result.num_tokens}, and the runner asserts that they are equal.`,
      );
    }
  },
};
