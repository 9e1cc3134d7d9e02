import { deviceFacts, isAmd } from "../../devices/index.ts";
import {
  hasArchitecture,
  LARGEST_ALIGNED_BLOCK,
  methodGap,
  STATE_SIZE_UNKNOWN,
  TEXT_MODEL_ONLY_GAPS,
} from "../common/gaps.ts";
import { decodeContextSize } from "../common/traits.ts";
import { type Gap, gap, optionGaps } from "../core/gaps.ts";
import { isKnownBackend } from "./rules/current-backends.ts";
import { draftsForGemma4 } from "./rules/drafter.ts";
import { dataType } from "./rules/layers.ts";
import { forcesV2, needsV2, onV1, onV2, splitsPrefill } from "./rules/runner-choice.ts";
import { compileSizesOf } from "./rules/worker.ts";
import type { CaptureState } from "./state.ts";

const BACKEND = "the attention backend, and with it the mode";

/** For releases before 0.19, which were recorded on fewer devices, options and models. */
export const OLDER_GAPS: Gap<CaptureState>[] = [
  methodGap("ngram", "eagle", "eagle3", "mtp", "draft_model"),
  ...TEXT_MODEL_ONLY_GAPS,
  gap(
    "engine",
    ({ device }) => isAmd(device),
    "This release's attention backends on AMD are not modelled. They can change the mode.",
  ),
  ...optionGaps("the mode and the attention backend", "kv_transfer_config.kv_connector", "kv_offloading_size"),
  ...optionGaps(
    BACKEND,
    "block_size",
    "env.VLLM_BATCH_INVARIANT",
    "attention_config.flash_attn_version",
    "speculative_config.kv_cache_dtype",
  ),
  ...optionGaps("the drafter's passes and the token budget", "speculative_config.parallel_drafting"),
  ...optionGaps("start-up checks on a hybrid model", "mamba_cache_mode"),
  gap(
    "attention_backend",
    ({ options }) => options["attention_config.use_trtllm_attention"] === false,
    `Turning TRT-LLM attention off is not modelled. It can change ${BACKEND}.`,
  ),
  gap(
    "dtype",
    (state) => dataType(state) === "float32",
    `32-bit weights are not modelled. They can change ${BACKEND}.`,
  ),
  gap(
    "kv_cache_dtype",
    ({ options }) => !["auto", "fp8", "fp8_e4m3", "bfloat16"].includes(options.kv_cache_dtype ?? "auto"),
    `Of the KV cache types, only 16-bit ones and fp8 are modelled. Another can change ${BACKEND}.`,
  ),
  gap("model", draftsForGemma4, "Gemma 4's MTP drafter is not modelled. It can change the drafter's graphs."),
];

export const CURRENT_GAPS: Gap<CaptureState>[] = [
  methodGap("ngram", "ngram_gpu", "suffix", "medusa", "eagle", "eagle3", "mtp", "draft_model", "dflash", "dspark"),
  gap(
    "decode_context_parallel_size",
    (state) => decodeContextSize(state) > 1 && state.method !== undefined,
    "Decode context parallelism with speculation is not modelled. Some such servers crash.",
  ),
  gap(
    "prefill_context_parallel_size",
    (state) => onV2(state) && splitsPrefill(state),
    "The V2 runner's steps with prefill context parallelism are not modelled.",
  ),
  gap(
    "kv_cache_dtype",
    (state) =>
      Boolean(state.options.kv_cache_dtype?.startsWith("turboquant_")) && (state.method !== undefined || onV1(state)),
    "TurboQuant with speculation or on the V1 runner is not modelled. Some such servers crash.",
  ),
  gap(
    "env.VLLM_USE_V2_MODEL_RUNNER",
    (state) => onV1(state) && needsV2(state),
    "This drafter on the V1 runner is not modelled. Some such servers crash.",
  ),
  gap(
    "model",
    hasArchitecture(/^(?:DiffusionGemma|LongcatFlashNgram|UnlimitedOCR|HrmText)/),
    "This model sets limits, modes or backends of its own, which are not modelled.",
  ),
  gap(
    "engine",
    ({ device }) => Boolean(deviceFacts(device).unrecorded),
    "No case was recorded on a device of this kind. Its attention backend can differ.",
  ),
  gap(
    "enable_prefix_caching",
    ({ model, options, max_num_batched_tokens }) =>
      model.attention === "hybrid" &&
      !model.state_bytes &&
      options.enable_prefix_caching === true &&
      max_num_batched_tokens < LARGEST_ALIGNED_BLOCK,
    STATE_SIZE_UNKNOWN,
  ),
];

export const VLLM_GAPS: Gap<CaptureState>[] = [
  ...optionGaps("the batches, the graphs and the ranks' padding", "enable_dbo", "ubatch_size"),
  ...optionGaps("the token budget and the graphs", "diffusion_config", "compilation_config.cudagraph_mm_encoder"),
  gap(
    "max_num_scheduled_tokens",
    ({ options, method }) => options.max_num_scheduled_tokens !== undefined && method !== undefined,
    "max_num_scheduled_tokens with speculation is not modelled. It can stop start-up.",
  ),
  ...optionGaps(
    "the drafter's passes and the token budget",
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
  gap(
    "compilation_config.compile_sizes",
    (state) => compileSizesOf(state).some((size) => size > state.max_num_batched_tokens),
    "A compile size above the token budget is not modelled. It can stop start-up.",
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
    (state) =>
      state.model.attention === "hybrid" && state.attention_backend === "FLEX_ATTENTION" && !state.model.state_bytes,
    "A hybrid model on FLEX_ATTENTION is not modelled. It probably crashes at start-up over the cache block size.",
  ),
];

export function newerArchitecture(minor: number): Gap<CaptureState> {
  return ({ model: { first_release = 0 } }) => {
    if (first_release <= minor) return undefined;
    const message = `This architecture came to vLLM in 0.${first_release}. Before that it fails at start-up, or runs on a generic implementation that is not modelled.`;
    return { subject: "model.first_release", message };
  };
}

export const V2_NOT_MODELLED: Gap<CaptureState> = gap(
  "env.VLLM_USE_V2_MODEL_RUNNER",
  forcesV2,
  "This release's V2 runner is not modelled. The V1 runner is shown; the build 7127e49 is the nearest V2.",
);

export const BREAKABLE_GAPS: Gap<CaptureState>[] = [
  gap(
    "compilation_config.splitting_ops",
    ({ breakable, options }) => breakable && Boolean(options["compilation_config.splitting_ops"]?.length),
    "splitting_ops with breakable graphs is not modelled. It can change the mode that a downgrade ends in.",
  ),
  gap(
    "model",
    ({ model }) => model.state_layers === "linear" && !model.architecture.startsWith("MiniMax"),
    "This model's linear attention supports more full graphs than is shown.",
  ),
];
