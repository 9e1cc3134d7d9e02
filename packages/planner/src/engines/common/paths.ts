import type { OptionPath } from "../../deployment/index.ts";

/** The options that findings name most. A list holds every place where one setting can be given, the usual one last. */
export type Paths = readonly OptionPath[];

export const REQUESTS: Paths = ["additional_config.ascend_scheduler_config.max_num_seqs", "max_num_seqs"];
export const BUDGET: Paths = [
  "additional_config.ascend_scheduler_config.max_num_batched_tokens",
  "max_num_batched_tokens",
];
export const DRAFT_TOKENS: Paths = ["spec_tokens", "speculative_config.num_speculative_tokens"];
export const METHOD: Paths = ["spec_method", "speculative_config.method"];
export const CAP: Paths = ["max_cudagraph_capture_size", "compilation_config.max_cudagraph_capture_size"];
export const BATCH_SIZES = "additional_config.torchair_graph_config.graph_batch_sizes";
export const DOUBLING_SIZES = "additional_config.torchair_graph_config.graph_batch_sizes_init";
export const LIST: Paths = [BATCH_SIZES, "cudagraph_capture_sizes", "compilation_config.cudagraph_capture_sizes"];
/** The options of the single ladder that graphs are captured from. */
export const LADDER_PATHS: Paths = ["cudagraph_capture_sizes", "compilation_config.cudagraph_capture_sizes", ...CAP];
export const LADDER: Paths = [...LIST, ...CAP];
export const PREFILL_LIST = "compilation_config.prefill_cudagraph_capture_token_sizes";
export const PREFILL_CAP = "compilation_config.max_prefill_cudagraph_capture_tokens";
export const DECODE_LIST = "compilation_config.decode_cudagraph_capture_request_sizes";
export const DECODE_CAP = "compilation_config.max_decode_cudagraph_capture_requests";
export const DECODE_BUDGET = "compilation_config.max_decode_cudagraph_capture_tokens";
/** Where a release has two ladders, these cannot stand beside the options of the single one. */
export const TWO_LADDERS: Paths = [PREFILL_CAP, PREFILL_LIST, DECODE_CAP, DECODE_LIST];
/** Whatever sets the sizes, in a release with one ladder or with two. */
export const ANY_LADDER: Paths = [DECODE_BUDGET, ...TWO_LADDERS, ...LADDER];
export const MODE = "compilation_config.cudagraph_mode";
export const COMPILE: Paths = ["compilation_config.mode", "compilation_config.level", "env.TORCH_COMPILE_DISABLE"];
export const SPLITTING = "compilation_config.splitting_ops";
export const BACKEND: Paths = ["env.VLLM_ATTENTION_BACKEND", "attention_config.backend", "attention_backend"];
export const ALL_TO_ALL: Paths = ["env.VLLM_ALL2ALL_BACKEND", "all2all_backend"];
export const SEQUENCE_PARALLEL: Paths = [
  "compilation_config.pass_config.fuse_gemm_comms",
  "compilation_config.pass_config.enable_sp",
];
export const SHARED_EXPERT_DP = "additional_config.enable_shared_expert_dp";
export const FLASHCOMM: Paths = [
  SHARED_EXPERT_DP,
  "additional_config.enable_flashcomm1",
  "env.VLLM_ASCEND_ENABLE_FLASHCOMM",
  "env.VLLM_ASCEND_ENABLE_FLASHCOMM1",
];
export const FUSED_MC2: Paths = ["additional_config.enable_fused_mc2", "env.VLLM_ASCEND_ENABLE_FUSED_MC2"];
export const TORCHAIR = "additional_config.torchair_graph_config.enabled";
export const EAGER_DRAFTER = "speculative_config.enforce_eager";
export const UNPADDED_DRAFTER = "speculative_config.disable_padded_drafter_batch";
export const SPECIALIZE_LORA = "compilation_config.cudagraph_specialize_lora";
export const BREAKABLE = "env.VLLM_USE_BREAKABLE_CUDAGRAPH";
export const V2_RUNNER = "env.VLLM_USE_V2_MODEL_RUNNER";
export const EXPERT_PARALLEL = "enable_expert_parallel";
