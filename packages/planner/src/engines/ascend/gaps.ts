import {
  HYBRID_PREFIX_CACHING,
  LARGEST_ALIGNED_BLOCK,
  STATE_SIZE_UNKNOWN,
  TEXT_MODEL_ONLY_GAPS,
} from "../common/gaps.ts";
import { decodeContextSize, isDeepseekV4, isMoe, prefillContextSize } from "../common/traits.ts";
import { type Gap, gap, optionGaps } from "../core/gaps.ts";
import { hasFull } from "../core/modes.ts";
import type { AclState } from "./state.ts";

export const ACL_GAPS: Gap<AclState>[] = [
  ...optionGaps(
    "the runner, the mode and the graphs",
    "enable_dbo",
    "all2all_backend",
    "env.VLLM_USE_V2_MODEL_RUNNER",
    "env.TORCH_COMPILE_DISABLE",
    "additional_config.xlite_graph_config",
  ),
  ...optionGaps(
    "the mode and the graphs",
    "compilation_config.splitting_ops",
    "compilation_config.use_inductor_graph_partition",
    "compilation_config.compile_sizes",
    "compilation_config.compile_ranges_endpoints",
    "compilation_config.pass_config.fuse_gemm_comms",
    "compilation_config.pass_config.fuse_attn_quant",
    "specialize_active_lora",
  ),
  ...optionGaps("which batches occur", "max_num_scheduled_tokens"),
  ...optionGaps("the drafter's passes", "speculative_config.parallel_drafting"),
  gap(
    "compilation_config.cudagraph_specialize_lora",
    ({ options }) => options["compilation_config.cudagraph_specialize_lora"] === false,
    "cudagraph_specialize_lora is not modelled on Ascend. It can change the graph count.",
  ),

  gap(
    "speculative_config.num_speculative_tokens",
    ({ method, draft_tokens }) => method === "extract_hidden_states" && draft_tokens > 1,
    "extract_hidden_states takes one draft token. More are not modelled: expect an assertion at start-up.",
  ),
  gap(
    "speculative_config.method",
    (state) => state.method === "draft_model" && isMoe(state),
    "A separate draft model on a mixture of experts is not modelled.",
  ),
  gap(
    "engine",
    (state) =>
      state.device === "310P" &&
      (state.data_parallel_size > 1 ||
        state.step_multiple > 1 ||
        ["draft_model", "extract_hidden_states"].includes(state.method ?? "")),
    "On 310P, data parallelism, FlashComm1, sequence parallelism, draft models and extract_hidden_states are not modelled.",
  ),
  gap(
    "additional_config.torchair_graph_config.enabled",
    ({ options }) => Boolean(options["additional_config.torchair_graph_config.enabled"]),
    "TorchAir is gone from this release. Its options are left out, and ACL graphs are shown.",
  ),
];

export const CURRENT_ACL_GAPS: Gap<AclState>[] = [
  ...optionGaps(
    "the cache and the graphs",
    "additional_config.sparse_kv_offload_config",
    "compilation_config.cudagraph_mm_encoder",
  ),
  gap(
    "enable_prefix_caching",
    ({ cache_mode, block, max_num_batched_tokens: budget, tensor_parallel_size }) =>
      cache_mode === "align" && block === undefined && budget * tensor_parallel_size < LARGEST_ALIGNED_BLOCK,
    STATE_SIZE_UNKNOWN,
  ),
  gap(
    "prefill_context_parallel_size",
    (state) => prefillContextSize(state) > 1 && (state.method !== undefined || state.model.attention === "hybrid"),
    "Prefill context parallelism with speculation or on a hybrid model is not modelled.",
  ),
  gap(
    "speculative_config.num_speculative_tokens",
    (state) =>
      state.method === "mtp" &&
      state.draft_tokens > 1 &&
      state.drafter_graphed &&
      hasFull(state.mode) &&
      (isDeepseekV4(state)
        ? Boolean(state.options["additional_config.enable_dsa_cp"])
        : state.model.attention === "mla" && decodeContextSize(state) > 1),
    "A graphed MTP drafter with context parallelism sometimes fails in full graphs, which is not modelled. speculative_config.enforce_eager avoids it.",
  ),
];

export const EARLY_ACL_GAPS: Gap<AclState>[] = [
  ...TEXT_MODEL_ONLY_GAPS,
  HYBRID_PREFIX_CACHING,
  ...optionGaps(
    "which batches occur",
    "additional_config.SLO_limits_for_dynamic_batch",
    "additional_config.profiling_chunk_config.enabled",
    "additional_config.enable_balance_scheduling",
    "env.VLLM_ASCEND_BALANCE_SCHEDULING",
  ),
  ...optionGaps(
    "the padding inside the model, and start-up checks",
    "env.VLLM_ASCEND_FLASHCOMM2_PARALLEL_SIZE",
    "additional_config.lmhead_tensor_parallel_size",
    "additional_config.finegrained_tp_config.lmhead_tensor_parallel_size",
    "additional_config.enable_dsa_cp",
  ),
  ...optionGaps("how tokens reach their experts", "additional_config.dynamic_eplb", "additional_config.eplb_config"),
  gap(
    "runner",
    ({ options }) => options.runner === "pooling",
    "Pooling models are not modelled in this release. They are forced to PIECEWISE.",
  ),
  gap(
    "model",
    ({ model }) => model.attention === "hybrid" && (model.state_layers ?? "gdn") !== "gdn",
    "Of the hybrid models, only the Qwen3-Next and Qwen3.5 families are modelled in this release.",
  ),
  ...optionGaps("the mode", "kv_transfer_config.kv_connector_extra_config.use_layerwise"),
  ...optionGaps(
    "the ranks' padding",
    "additional_config.finegrained_tp_config.oproj_tensor_parallel_size",
    "additional_config.finegrained_tp_config.embedding_tensor_parallel_size",
  ),
  gap(
    "model",
    ({ model }) => /^Glm(MoeDsa|4MoeLite)/.test(model.architecture),
    "No recorded case of this release has this GLM model. It is taken to follow the rules for its kind of attention.",
  ),
  gap(
    "engine",
    ({ device, method, model }) =>
      device === "310P" && (model.attention === "hybrid" || (method ?? "ngram") !== "ngram"),
    "On 310P, this release's hybrid models and drafters other than ngram are not modelled.",
  ),
];
