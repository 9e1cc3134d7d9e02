import { FIRST_GROUND_GAPS, type Gap, gap, hasArchitecture, methodGap, optionGaps } from "../core/gaps.ts";
import { isEagle } from "../core/state.ts";
import { isKnownBackend } from "./rules/backends.ts";
import { draftsForGemma4 } from "./rules/drafter.ts";
import { forcesV2, onV2 } from "./rules/runner-choice.ts";
import { compileSizesOf } from "./rules/worker.ts";
import type { CaptureState } from "./state.ts";

const BACKEND = "the attention backend, and with it the mode";

export const VLLM_GAPS: Gap<CaptureState>[] = [
  methodGap("ngram", "eagle", "eagle3", "mtp", "draft_model"),
  ...FIRST_GROUND_GAPS,
  ...optionGaps("the batches, the graphs and the ranks' padding", "enable_dbo", "ubatch_size"),
  ...optionGaps(
    "the token budget and the graphs",
    "convert",
    "diffusion_config",
    "max_num_scheduled_tokens",
    "compilation_config.cudagraph_mm_encoder",
  ),
  ...optionGaps(
    "the mode and the attention backend",
    "kv_transfer_config.kv_connector",
    "kv_offloading_size",
    "calculate_kv_scales",
  ),
  ...optionGaps(
    BACKEND,
    "block_size",
    "env.VLLM_BATCH_INVARIANT",
    "speculative_config.attention_backend",
    "speculative_config.kv_cache_dtype",
  ),
  ...optionGaps(
    "the drafter's passes and the token budget",
    "speculative_config.parallel_drafting",
    "speculative_config.disable_padded_drafter_batch",
    "speculative_config.speculative_token_tree",
    "speculative_config.num_speculative_tokens_per_batch_size",
    "speculative_config.enable_adaptive_verification",
  ),
  ...optionGaps(
    "compilation and its warm-up",
    "compilation_config.level",
    "compilation_config.backend",
    "compilation_config.pass_config.fi_allreduce_fusion_max_size_mb",
  ),
  ...optionGaps("start-up checks on a hybrid model", "mamba_cache_mode"),
  gap(
    "compilation_config.compile_sizes",
    (state) => compileSizesOf(state).some((size) => size > state.max_num_batched_tokens),
    "A compile size above the token budget is not modelled. It can stop start-up.",
  ),
  gap(
    "dtype",
    ({ options }) => options.dtype === "float32" || options.dtype === "float",
    `32-bit weights are not modelled. They can change ${BACKEND}.`,
  ),
  gap(
    "kv_cache_dtype",
    ({ options }) => !["auto", "fp8"].includes(options.kv_cache_dtype ?? "auto"),
    `Of the KV cache types, only auto and fp8 are modelled. Another can change ${BACKEND}.`,
  ),
  gap(
    "quantization",
    ({ options }) => options.quantization === "bitsandbytes",
    "bitsandbytes is not modelled. At 8 bits it forces eager mode.",
  ),
  gap(
    "attention_backend",
    ({ options }) =>
      [options.attention_backend, options["attention_config.backend"], options["env.VLLM_ATTENTION_BACKEND"]].some(
        (name) => name && !isKnownBackend(name.toUpperCase()),
      ),
    "This attention backend is not modelled. The engine's own choice is shown in its place.",
  ),
  gap(
    "attention_backend",
    (state) => state.model.attention === "hybrid" && state.attention_backend === "FLEX_ATTENTION",
    "A hybrid model on FLEX_ATTENTION is not modelled. It probably crashes at start-up over the cache block size.",
  ),
  gap(
    "model",
    hasArchitecture(/^Llama4/),
    "Llama 4's chunked local attention is not modelled. It cannot run in a full graph, so expect PIECEWISE.",
  ),
  gap(
    "speculative_config.method",
    (state) => onV2(state) && isEagle(state) && state.model.attention !== "gqa",
    "An EAGLE head on this kind of target is not modelled. It can change the drafter's backend and the mode.",
  ),
  gap("model", draftsForGemma4, "Gemma 4's MTP drafter is not modelled. It can change the drafter's graphs."),
];

export const REMOVED_ARCHITECTURES: Gap<CaptureState> = gap(
  "model",
  hasArchitecture(/^(Bamba|MiniMax|Dots1|Bai[cC]huan)For/),
  "This architecture left vLLM after 0.23. It fails at start-up, or runs on a generic implementation that is not modelled.",
);

export const V2_NOT_MODELLED: Gap<CaptureState> = gap(
  "env.VLLM_USE_V2_MODEL_RUNNER",
  forcesV2,
  "This release's V2 runner is not modelled. The V1 runner is shown; the build 7127e49 is the nearest V2.",
);

export const BREAKABLE_NOT_MODELLED: Gap<CaptureState>[] = optionGaps(
  "piecewise graphs, which then need no compilation",
  "env.VLLM_USE_BREAKABLE_CUDAGRAPH",
);

export const BREAKABLE_GAPS: Gap<CaptureState>[] = [
  gap(
    "compilation_config.splitting_ops",
    ({ breakable, options }) => breakable && Boolean(options["compilation_config.splitting_ops"]?.length),
    "splitting_ops with breakable graphs is not modelled. It can change the mode that a downgrade ends in.",
  ),
  gap(
    "model",
    ({ model }) => model.state_layers === "linear",
    "The one linear-attention model left in this release supports more full graphs than is shown.",
  ),
];
