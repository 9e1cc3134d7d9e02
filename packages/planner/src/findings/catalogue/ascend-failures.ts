import { lastLadder } from "../../engines/index.ts";
import { top } from "../../sizes.ts";
import {
  BUDGET,
  DRAFT_TOKENS,
  EXPERT_PARALLEL,
  FLASHCOMM,
  LADDER,
  METHOD,
  MODE,
  REQUESTS,
  SEQUENCE_PARALLEL,
  UNPADDED_DRAFTER,
} from "../paths.ts";
import { setDraftTokens, setRequests } from "../remedies/batching.ts";
import { evenRungs, fewerRungs, fullestRung, rungsUpTo } from "../remedies/ladder.ts";
import {
  decodeOnly,
  eagerDrafter,
  noFlashComm,
  noSequenceParallel,
  noSpeculation,
  noStepSplitting,
  piecewise,
  remove,
  set,
  together,
} from "../remedies/options.ts";
import { type Entries, error } from "./entry.ts";

const RECOMPUTE = "additional_config.recompute_scheduler_enable";
const HIERARCHY = "additional_config.enable_mc2_hierarchy_comm";
const BLOCKING = "env.ASCEND_LAUNCH_BLOCKING";

/** What stops vLLM Ascend's ACL graph mode at start-up. */
// biome-ignore format: a table reads best with one row a line
export const ASCEND_FAILURES: Entries = {
  "async-spec-unsupported": error("Asynchronous scheduling does not work with ngram", "Remove async_scheduling.", [METHOD, "async_scheduling"], remove("async_scheduling")),
  "async-unpadded-drafter": error("Asynchronous scheduling needs a padded drafter batch", "Remove one of the two options.", ["async_scheduling", UNPADDED_DRAFTER], remove(UNPADDED_DRAFTER), remove("async_scheduling")),
  "unpadded-drafter-full-graph": error("Full graphs need a padded drafter batch", "Remove disable_padded_drafter_batch, or use cudagraph_mode PIECEWISE.", [MODE, UNPADDED_DRAFTER], remove(UNPADDED_DRAFTER), piecewise),
  "flashcomm-needs-tp": error("FlashComm1 needs tensor parallelism", "Turn FlashComm1 off.", [SEQUENCE_PARALLEL, FLASHCOMM], noStepSplitting),
  "flashcomm-needs-ep": error("FlashComm1 needs expert parallelism on this model", "Add enable_expert_parallel, or turn FlashComm1 off.", [SEQUENCE_PARALLEL, FLASHCOMM], set(EXPERT_PARALLEL, true), noStepSplitting),
  "flashcomm-no-multiple": error("FlashComm1 leaves no capture size", "Give sizes that are multiples of the tensor parallel size. To run without graphs, use enforce_eager.", [FLASHCOMM, MODE, LADDER], evenRungs, noStepSplitting),
  "flashcomm-top-dropped": error("FlashComm1 drops the largest capture size", "Make the largest size a multiple of the tensor parallel size.", [FLASHCOMM, LADDER, REQUESTS], evenRungs, noFlashComm),
  "stream-budget-exhausted": error("The stream budget allows too few piecewise graphs", "Use cudagraph_mode FULL_DECODE_ONLY, which has no such budget.", [METHOD, "env.HCCL_OP_EXPANSION_MODE", MODE], decodeOnly, set("env.HCCL_OP_EXPANSION_MODE", "AIV"), remove("env.HCCL_OP_EXPANSION_MODE"), fewerRungs(() => 1)),
  "launch-blocking": error("Blocking launches do not work with graphs", "Unset ASCEND_LAUNCH_BLOCKING, or debug with enforce_eager.", [BLOCKING], remove(BLOCKING)),
  "recompute-not-consumer": error("The recompute scheduler is only for decode nodes", "Remove recompute_scheduler_enable.", ["kv_transfer_config.kv_role", RECOMPUTE], remove(RECOMPUTE)),
  "fused-mc2-hierarchy": error("Fused MC2 does not work with the MC2 hierarchy", "Turn one of them off.", ["additional_config.enable_fused_mc2", "env.VLLM_ASCEND_ENABLE_FUSED_MC2", HIERARCHY], remove(HIERARCHY)),
  "hidden-states-chunked-prefill": error("The hidden-states connector does not work with chunked prefill", "Turn chunked prefill off.", ["kv_transfer_config.kv_connector", "enable_chunked_prefill"], set("enable_chunked_prefill", false)),
  "extract-mla-crash": error("This release cannot extract hidden states from an MLA model", "Use a model without MLA. No option gets round it.", [METHOD]),
  "ep-unsupported-device": error("This release has no expert parallelism on this device", "Remove enable_expert_parallel.", [EXPERT_PARALLEL], remove(EXPERT_PARALLEL)),
  "eagle-profile-overflow": error("The drafter's profiling run exceeds the MC2 capacity", "End the ladder at max_num_seqs or above, or lower max_num_seqs.", [LADDER, BUDGET, REQUESTS], rungsUpTo(fullestRung), setRequests((_, { plan }) => top(lastLadder(plan))), eagerDrafter),
  "spec-too-long": error("The draft is too long for Ascend's attention", "Use at most 15 draft tokens.", [DRAFT_TOKENS], setDraftTokens(() => 15)),
  "310p-unsupported": error("The 310P does not support this model or option", "Do without it, or use another device.", [EXPERT_PARALLEL, "kv_transfer_config.kv_role"], remove(EXPERT_PARALLEL), remove("kv_transfer_config")),
  "310p-spec-capture": error("The 310P cannot capture mixed batches with speculation", "Use cudagraph_mode FULL_DECODE_ONLY.", [METHOD, MODE], decodeOnly, noSpeculation),
  "pass-sp-spec-misaligned": error("A rounded capture size does not split over the devices", "Give sizes that are multiples of both the tensor parallel size and the draft length plus one.", [SEQUENCE_PARALLEL, DRAFT_TOKENS, LADDER], evenRungs, noSequenceParallel),
  "draft-model-full-graph": error("A draft model cannot be captured in full graphs", "Use cudagraph_mode PIECEWISE.", [METHOD, MODE], piecewise, together(noSequenceParallel, piecewise), eagerDrafter),
};
