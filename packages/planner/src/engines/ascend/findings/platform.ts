import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";
import { RETIRED_KEYS } from "../rules/retired-keys.ts";

const RECOMPUTE = "additional_config.recompute_scheduler_enable";
const BLOCKING = "env.ASCEND_LAUNCH_BLOCKING";

/** Options that vLLM Ascend refuses, and what the 310P lacks. */
// biome-ignore format: a table reads best with a few lines a row
export const PLATFORM_FINDINGS = [
  defineFinding({ code: "flashcomm-needs-tp", severity: "error", rank: "refusal", title: "FlashComm1 needs tensor parallelism",
    cause: "FlashComm1 with a tensor parallel size of 1.", advice: "Turn FlashComm1 off.",
    paths: [option.SEQUENCE_PARALLEL, option.FLASHCOMM], remedies: [fix.noStepSplitting] }),
  defineFinding({ code: "flashcomm-needs-ep", severity: "error", rank: "refusal", title: "FlashComm1 needs expert parallelism on this model",
    cause: "FlashComm1 on a mixture of experts without expert parallelism.", advice: "Add enable_expert_parallel, or turn FlashComm1 off.",
    paths: [option.SEQUENCE_PARALLEL, option.FLASHCOMM], remedies: [fix.set(option.EXPERT_PARALLEL, true), fix.noStepSplitting] }),
  defineFinding({ code: "flashcomm-no-multiple", severity: "error", rank: "refusal", title: "FlashComm1 leaves no capture size",
    cause: "FlashComm1 drops every size that the tensor parallel size does not divide.", advice: "Give sizes that are multiples of the tensor parallel size. To run without graphs, use enforce_eager.",
    paths: [option.FLASHCOMM, option.MODE, option.LADDER], remedies: [fix.evenRungs, fix.noStepSplitting] }),
  defineFinding({ code: "flashcomm-top-dropped", severity: "error", rank: "refusal", title: "FlashComm1 drops the largest capture size",
    cause: "On vLLM Ascend 0.13, FlashComm1 drops the top rung. The engine blames a maximum that nobody set.", advice: "Make the largest size a multiple of the tensor parallel size.",
    paths: [option.FLASHCOMM, option.LADDER, option.REQUESTS], remedies: [fix.evenRungs, fix.noFlashComm] }),
  defineFinding({ code: "retired-config-key", severity: "error", tellsRelease: true, rank: "refusal", title: "additional_config has a key that is gone",
    cause: "vLLM Ascend 0.30 refuses unknown keys, such as `torchair_graph_config`, which earlier releases ignored.",
    advice: "Remove it.",
    remedies: [fix.remove(...RETIRED_KEYS)] }),
  defineFinding({ code: "launch-blocking", severity: "error", rank: "refusal", title: "Blocking launches do not work with graphs",
    cause: "`ASCEND_LAUNCH_BLOCKING=1` while graphs are on.", advice: "Unset ASCEND_LAUNCH_BLOCKING, or debug with enforce_eager.",
    paths: [BLOCKING], remedies: [fix.remove(BLOCKING)] }),
  defineFinding({ code: "recompute-not-consumer", severity: "error", rank: "refusal", title: "The recompute scheduler is only for decode nodes",
    cause: "`recompute_scheduler_enable` without KV transfer, or with the role `kv_both`.", advice: "Remove recompute_scheduler_enable.",
    paths: ["kv_transfer_config.kv_role", RECOMPUTE], remedies: [fix.remove(RECOMPUTE), fix.remove("additional_config.scheduler_config.recompute_scheduler_enable", "additional_config.recompute_scheduler_enable")] }),
  defineFinding({ code: "hidden-states-chunked-prefill", severity: "error", rank: "refusal", title: "The hidden-states connector does not work with chunked prefill",
    cause: "`ExampleHiddenStatesConnector` while chunked prefill, the default, is on.", advice: "Turn chunked prefill off.",
    paths: ["kv_transfer_config.kv_connector", "enable_chunked_prefill"], remedies: [fix.set("enable_chunked_prefill", false)] }),
  defineFinding({ code: "310p-unsupported", severity: "error", rank: "refusal", title: "The 310P does not support this model or option",
    cause: "An MLA model, KV transfer or expert parallelism on a 310P.", advice: "Do without it, or use another device.",
    paths: [option.EXPERT_PARALLEL, "kv_transfer_config.kv_role"], remedies: [fix.remove(option.EXPERT_PARALLEL), fix.remove("kv_transfer_config")] }),
  defineFinding({ code: "310p-spec-capture", severity: "error", rank: "refusal", title: "The 310P cannot capture mixed batches with speculation",
    cause: "Speculation on a 310P in a mode that captures mixed batches, as the default does.", advice: "Use cudagraph_mode FULL_DECODE_ONLY.",
    paths: [option.METHOD, option.MODE], remedies: [fix.decodeOnly, fix.noSpeculation] }),
  defineFinding({ code: "full-graph-uncompiled", severity: "error", rank: "late-failure", title: "Full graphs need a compiled model on Ascend",
    cause: "At compile mode 0 the tables that attention fills during capture are never made.", advice: "Use compile mode 3.",
    paths: ["optimization_level", option.MODE, option.COMPILE], remedies: [fix.remove(...option.COMPILE), fix.set("compilation_config.mode", 3)] }),
  defineFinding({ code: "310p-request-padding", severity: "error", rank: "crash", title: "The 310P crashes on a padded full graph",
    cause: "A full graph's request count differs from the batch's. The engine shows a bare assertion.", advice: "Avoid cudagraph_mode FULL. With ngram, capture no size above max_num_seqs.",
    paths: [option.LADDER, option.METHOD, option.MODE], remedies: [fix.decodeOnly, fix.piecewise, fix.noSpeculation] }),
  defineFinding({ code: "idle-full-overflow", severity: "error", rank: "rare-crash", title: "An idle rank crashes in a large full graph",
    cause: "In mode `FULL` an idle rank is padded to more tokens than its dummy batch can have.", advice: "Use cudagraph_mode FULL_DECODE_ONLY, or no size above the fullest decode batch.",
    paths: [option.LADDER, option.MODE], remedies: [fix.endAtFullBatch, fix.decodeOnly] }),
  defineFinding({ code: "310p-spec-eager", severity: "warning", rank: "lost-graphs", title: "No decode step uses its graph",
    cause: "On vLLM Ascend 0.18 the 310P runs every speculative step eagerly.", advice: "Remove speculation.",
    paths: [option.METHOD], remedies: [fix.noSpeculation] }),
];
