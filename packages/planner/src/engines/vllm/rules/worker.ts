import { formatSizes } from "../../../deployment/index.ts";
import type { Model } from "../../../deployment/model.ts";
import { hasDraftModel, isEagle } from "../../../deployment/speculation.ts";
import { hasRung, top } from "../../../sizes.ts";
import { isMoe } from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Outcome, type Rule } from "../../core/rule.ts";
import type { BaseState } from "../../core/state.ts";
import type { CaptureState } from "../state.ts";
import { COMPILATION } from "./splitting.ts";

export const V1_RUNNER = "vllm/v1/worker/gpu_model_runner.py";
export const ENGINE_CORE = "vllm/v1/engine/core.py";

export function dpCoupling({ onlyMoe }: { onlyMoe: boolean }): Rule<BaseState> {
  return check("dp-coupling", ENGINE_CORE, (state) =>
    state.data_parallel_size > 1 && (isMoe(state) || !onlyMoe) ? { coupled: true, exchanges: true } : undefined,
  );
}

export const mambaSpec: Rule<CaptureState> = check(
  "mamba-spec",
  "vllm/model_executor/layers/mamba/abstract.py",
  ({ model, method }) => {
    if (method === undefined || model.attention !== "hybrid" || (model.state_layers ?? "gdn") === "gdn")
      return undefined;
    return fail(
      "mamba-spec-unsupported",
      `This release cannot speculate on a model with ${model.state_layers} state layers, by any method.`,
    );
  },
);

export const speculatorChoice: Rule<CaptureState> = check(
  "speculator-choice",
  "vllm/v1/worker/gpu/spec_decode/__init__.py",
  (state) => {
    if (state.method === undefined || state.method === "mtp" || isEagle(state)) return undefined;
    return fail("v2-unsupported", "The V2 runner is forced, and it speculates only with EAGLE, EAGLE-3 and MTP.");
  },
);

export const cacheLayout = (...refused: Model["attention"][]): Rule<CaptureState> =>
  check("cache-layout", "vllm/v1/worker/gpu/attn_utils.py", ({ model }) => {
    if (!refused.includes(model.attention)) return undefined;
    return fail(
      "v2-cache-unsupported",
      `This build's V2 runner handles one kind of cache page, and a ${model.attention} model has two.`,
    );
  });

/** Piecewise graphs are captured without adapters and asked for with them, so the warm-up's prompts capture one more. */
export const loraWarmUpGraph: Rule<CaptureState> = {
  id: "lora-warm-up-graph",
  file: "vllm/v1/worker/gpu/warmup.py",
  summary: "With LoRA, the kernel warm-up captures one more piecewise graph.",
  apply({ options, graphs, graph_count, draft_tokens, max_num_seqs, max_num_batched_tokens }) {
    const prompt = 2 + draft_tokens;
    const tokens = prompt * Math.min(max_num_seqs, Math.floor(max_num_batched_tokens / prompt));
    return options.enable_lora && tokens <= top(graphs.PIECEWISE ?? []) ? { graph_count: graph_count + 1 } : undefined;
  },
};

export const encoderOnV2: Rule<CaptureState> = check("encoder-on-v2", "vllm/v1/worker/gpu/warmup.py", ({ model }) =>
  model.kind === "encoder"
    ? fail(
        "v2-cache-unsupported",
        "This release's V2 runner divides by the number of KV caches, and an encoder has none.",
      )
    : undefined,
);

export const spBudget: Rule<CaptureState> = check(
  "sp-budget",
  V1_RUNNER,
  ({ max_num_batched_tokens: budget, step_multiple }) => {
    if (budget % step_multiple === 0) return undefined;
    return fail(
      "sp-pad-exceeds-budget",
      `Steps are padded to multiples of ${step_multiple}, and the token budget of ${budget} is not one, so the first trial step overflows it after the weights have loaded.`,
    );
  },
);

/** The sizes to compile for. One word stands for the ladder as it was before rounding. */
export function compileSizesOf({ options, configured_ladder }: CaptureState): number[] {
  const listed: (number | string)[] = options["compilation_config.compile_sizes"] ?? [];
  const sizes = listed.filter((entry) => typeof entry === "number");
  return sizes.length < listed.length ? [...sizes, ...configured_ladder] : sizes;
}

export const compileSizes: Rule<CaptureState> = check("compile-sizes", "vllm/v1/cudagraph_dispatcher.py", (state) => {
  const padded = compileSizesOf(state).filter((size) => size <= top(state.ladder) && !hasRung(state.ladder, size));
  if (padded.length === 0) return undefined;
  return fail(
    "compile-size-padded",
    `compile_sizes lists ${formatSizes(padded)}, between the rungs of the final ladder. Such a batch would be padded, so the engine refuses it.`,
  );
});

/** The count of state cache blocks, where it limits full graphs. It depends on free memory unless it is overridden. */
function knownStateBlocks({ model, mode, options }: CaptureState): number {
  return model.attention === "hybrid" && hasFull(mode) ? (options.num_gpu_blocks_override ?? Infinity) : Infinity;
}

export const mambaBlocksCap: Rule<CaptureState> = {
  id: "mamba-blocks",
  file: COMPILATION,
  summary: (state) => `A hybrid model cannot capture a size above its ${knownStateBlocks(state)} cache blocks.`,
  apply(state) {
    const blocks = knownStateBlocks(state);
    if (top(state.ladder) <= blocks) return undefined;
    const message = `The cache has ${blocks} blocks, and a hybrid model needs one for each token of a size, so the sizes from there to ${top(state.ladder)} are dropped.`;
    return { ladder: state.ladder.filter((size) => size <= blocks), notices: [{ code: "mamba-capped", message }] };
  },
};

export const mambaBlocksCheck: Rule<CaptureState> = check("mamba-blocks", COMPILATION, (state) => {
  const blocks = knownStateBlocks(state);
  if (state.max_num_seqs <= blocks) return undefined;
  return fail(
    "mamba-blocks-below-seqs",
    `Full graphs on a hybrid model need a cache block for each of ${state.max_num_seqs} requests, and there are ${blocks}.`,
  );
});

/** The engine validates its configuration more than once, and takes an empty ladder for a largest size of 0. */
export function emptyLadder(id: string, file: string, isMet: (state: CaptureState) => boolean): Rule<CaptureState> {
  return check(id, file, (state): Outcome<CaptureState> => {
    if (!isMet(state)) return undefined;
    const rule = state.sequence_parallel ? `a multiple of ${state.tensor_parallel_size} and within` : "within";
    const reason =
      state.configured_ladder.length > 0
        ? "fits the state cache"
        : `is ${rule} the token budget of ${state.max_num_batched_tokens}`;
    return fail(
      "empty-ladder-crash",
      `No size ${reason}, so the ladder is empty. The engine then stops with a complaint about its maximum size.`,
    );
  });
}

const configuredEmpty = (state: CaptureState): boolean =>
  state.configured_mode !== "NONE" && state.configured_ladder.length === 0;
export const finalEmpty = ({ mode, ladder }: CaptureState): boolean => mode !== "NONE" && ladder.length === 0;

export const emptyLadderAtDrafter: Rule<CaptureState> = emptyLadder(
  "empty-ladder-at-drafter",
  V1_RUNNER,
  (state) => hasDraftModel(state) && configuredEmpty(state),
);

export const emptyLadderAtCapture: Rule<CaptureState> = emptyLadder(
  "empty-ladder-at-capture",
  V1_RUNNER,
  (state) => finalEmpty(state) && state.rounded_to === undefined,
);

/** With several devices, the workers changed only their own copies of the configuration. */
export const emptyLadderAtHandshake: Rule<CaptureState> = emptyLadder("empty-ladder", ENGINE_CORE, (state) =>
  state.tensor_parallel_size === 1 ? finalEmpty(state) : configuredEmpty(state),
);
