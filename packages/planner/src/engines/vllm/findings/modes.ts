import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, warningIf } from "../../core/finding.ts";

/** From about here a step is a prefill, which is where sequence parallelism pays. */
const PREFILL_TOKENS = 1024;

/** The graph mode, the compiler and the runner. */
// biome-ignore format: a table reads best with a few lines a row
export const MODES_FINDINGS = [
  defineFinding({ code: "attn-fusion-split", severity: "error", rank: "refusal", title: "Attention fusion conflicts with splitting_ops",
    cause: "`fuse_attn_quant` needs attention inside the compiled graph, and `splitting_ops` cuts it out.", advice: "Remove splitting_ops, or turn use_inductor_graph_partition on.",
    paths: ["compilation_config.pass_config.fuse_attn_quant", option.SPLITTING], remedies: [fix.set("compilation_config.use_inductor_graph_partition", true), fix.remove(option.SPLITTING)] }),
  defineFinding({ code: "piecewise-without-split", severity: "error", rank: "refusal", title: "Piecewise graphs need a model that is compiled and split",
    cause: "`splitting_ops` lacks an attention operator, or pooling or a layer-wise connector forces `PIECEWISE` without compilation.", advice: "Remove splitting_ops, and use compile mode 3.",
    paths: [option.SPLITTING, "optimization_level", option.COMPILE, option.MODE], remedies: [fix.remove(option.SPLITTING), fix.remove(...option.COMPILE), fix.set("compilation_config.mode", 3), fix.decodeOnly, fix.useMode("NONE")] }),
  defineFinding({ code: "v2-unsupported", severity: "error", rank: "refusal", title: "The V2 runner lacks a feature in use",
    cause: "The V2 runner is forced, with a feature such as `ngram` or sequence parallelism.", advice: "Let the engine choose the runner, or drop the feature.",
    paths: [option.V2_RUNNER], remedies: [fix.remove(option.V2_RUNNER)] }),
  defineFinding({ code: "v1-runner-removed", severity: "error", tellsRelease: true, rank: "refusal", title: "The V1 runner is gone",
    cause: "`VLLM_USE_V2_MODEL_RUNNER=0` from vLLM 0.34 on.",
    advice: "Unset the variable.",
    paths: [option.V2_RUNNER], remedies: [fix.remove(option.V2_RUNNER)] }),
  defineFinding({ code: "v2-cache-unsupported", severity: "error", rank: "refusal", title: "This V2 runner cannot hold the model's cache",
    cause: "The V2 runner with a hybrid model up to 0.20, an encoder up to 0.25, or a sparse MLA model on 7127e49.", advice: "Use the V1 runner, or a later release.",
    paths: [option.V2_RUNNER], remedies: [fix.remove(option.V2_RUNNER)] }),
  defineFinding({ code: "breakable-capture", severity: "error", rank: "refusal", title: "Breakable piecewise graphs cannot be captured for this model",
    cause: "The V2 runner of 0.26 captures breakable graphs of MLA and hybrid models as if they were decode steps.", advice: "Turn breakable graphs off, or use cudagraph_mode FULL_DECODE_ONLY.",
    paths: [option.MODE, option.BREAKABLE], remedies: [fix.remove(option.BREAKABLE), fix.decodeOnly] }),
  defineFinding({ code: "piecewise-unsplit", severity: "warning", rank: "hazard", title: "Attention is frozen into the piecewise graphs",
    cause: "The V2 runner does not check that `splitting_ops` cuts attention out.", advice: "Remove splitting_ops.",
    paths: [option.SPLITTING], remedies: [fix.remove(option.SPLITTING), fix.decodeOnly] }),
  defineFinding({ code: "compile-off", severity: "warning", rank: "lost-graphs", title: "The compile mode turns every graph off",
    cause: "Piecewise graphs need compile mode 3, and before 0.30 the engine drops the full graphs with them.", advice: "Use compile mode 3, or cudagraph_mode FULL_DECODE_ONLY.",
    paths: ["optimization_level", option.MODE, option.COMPILE], remedies: [fix.remove(...option.COMPILE), fix.set("compilation_config.mode", 3), fix.decodeOnly], merges: ["drafter-eager"] }),
  defineFinding({ code: "deepep-eager", severity: warningIf(({ options }) => options["kv_transfer_config.kv_role"] !== "kv_producer"), rank: "lost-graphs", title: "DeepEP's high-throughput backend turns every graph off",
    cause: "`deepep_high_throughput` with data parallelism.", advice: "Keep it for prefill nodes, and decode with deepep_low_latency.",
    paths: [option.ALL_TO_ALL], remedies: [fix.when(({ options }) => options["kv_transfer_config.kv_role"] !== "kv_producer", fix.set(option.ALL_TO_ALL, "deepep_low_latency"))], merges: ["drafter-eager"] }),
  defineFinding({ code: "lora-recapture", severity: "warning", rank: "slowdown", title: "Piecewise graphs are captured again while serving",
    cause: "7127e49 files graphs as being without adapters, so they never match.", advice: "Use cudagraph_mode FULL_DECODE_ONLY, or upgrade.",
    paths: [option.MODE, "enable_lora"], remedies: [fix.decodeOnly] }),
  defineFinding({ code: "sp-disabled", severity: "warning", rank: "slowdown", title: "Sequence parallelism is turned off",
    cause: "The tensor parallel size is 1, or the platform has no threshold for this model.", advice: "Set sp_min_token_num, or without tensor parallelism remove enable_sp.",
    paths: [option.SEQUENCE_PARALLEL], remedies: [fix.set("compilation_config.pass_config.sp_min_token_num", PREFILL_TOKENS), fix.noSequenceParallel] }),
  defineFinding({ code: "runner-fallback", severity: "note", rank: "rewrite", title: "The V1 runner stands in for V2",
    cause: "V2 would be the default, but lacks a feature in use.", advice: "Nothing is wrong: these results are V1's. For V2, drop the feature.",
    paths: [option.METHOD, option.SEQUENCE_PARALLEL] }),
];
