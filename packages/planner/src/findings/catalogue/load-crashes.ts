import {
  BATCH_SIZES,
  BREAKABLE,
  DRAFT_TOKENS,
  FLASHCOMM,
  LADDER,
  METHOD,
  MODE,
  REQUESTS,
  SHARED_EXPERT_DP,
  SPECIALIZE_LORA,
} from "../paths.ts";
import {
  budgetForFullBatch,
  evenRequestCounts,
  requestsWithinBudget,
  setDraftTokens,
  setRequests,
} from "../remedies/batching.ts";
import {
  endAtFullBatch,
  evenRungs,
  fullestRung,
  listFinalLadder,
  rungsUpTo,
  singleRung,
  wholeRequestRungs,
} from "../remedies/ladder.ts";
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
  useMode,
} from "../remedies/options.ts";
import { type Entries, error } from "./entry.ts";

const LM_HEAD = "additional_config.lmhead_tensor_parallel_size";
const DECODE_REQUESTS = "additional_config.ascend_scheduler_config.decode_max_num_seqs";

/** Crashes in a step, the commonest steps first. `graph-above-last` and `mtp-full-graph-crash` can also stop start-up. */
// biome-ignore format: a table reads best with one row a line
export const LOAD_CRASHES: Entries = {
  "graph-above-last": error("A graph is larger than the last in TorchAir's list", "Give sizes whose tokens are multiples of the tensor parallel size.", [REQUESTS, DRAFT_TOKENS, BATCH_SIZES], evenRungs, singleRung, evenRequestCounts),
  "mtp-full-graph-crash": error("The MTP drafter crashes in a full graph", "Keep the drafter eager, as asynchronous scheduling does, or use cudagraph_mode PIECEWISE.", [METHOD, "async_scheduling", MODE], set("async_scheduling", true), eagerDrafter, piecewise),
  "draft-capture-under-load": error("The drafter tries to capture while serving", "Use cudagraph_mode FULL_AND_PIECEWISE, or keep the drafter eager.", [BREAKABLE, MODE], useMode("FULL_AND_PIECEWISE"), eagerDrafter),
  "shared-expert-draft-crash": error("The drafter crashes with shared expert DP", "Remove enable_shared_expert_dp, or use one draft token.", [DRAFT_TOKENS, SHARED_EXPERT_DP], setDraftTokens(() => 1)),
  "uniform-size-not-multiple": error("A decode batch pads to a size that splits a request", "Give only multiples of the draft length plus one, or use cudagraph_mode FULL_DECODE_ONLY.", [LADDER, DRAFT_TOKENS, MODE], wholeRequestRungs, evenRungs, decodeOnly, piecewise),
  "draft-above-rounded-top": error("The drafter looks for a rung that rounding removed", "Make the largest size a multiple of the draft length plus one.", [REQUESTS, DRAFT_TOKENS, LADDER], rungsUpTo(fullestRung), wholeRequestRungs, listFinalLadder, eagerDrafter),
  "draft-model-padded-batch": error("The draft model crashes on a padded batch", "Use cudagraph_mode PIECEWISE, without FlashComm1.", [METHOD, FLASHCOMM, MODE], piecewise, noStepSplitting, together(piecewise, noFlashComm), together(piecewise, noFlashComm, noSequenceParallel)),
  "310p-request-padding": error("The 310P crashes on a padded full graph", "Avoid cudagraph_mode FULL. With ngram, capture no size above max_num_seqs.", [LADDER, METHOD, MODE], decodeOnly, piecewise, noSpeculation),
  "lmhead-spec-crash": error("LM head parallelism crashes with speculation", "Remove lmhead_tensor_parallel_size, or speculation.", [DRAFT_TOKENS, LM_HEAD], remove(LM_HEAD)),
  "drafter-slots-exceeded": error("More requests decode than the drafter has slots for", "Raise max_num_seqs to decode_max_num_seqs.", [DECODE_REQUESTS, REQUESTS], setRequests((facts) => facts.max_decodes), remove(DECODE_REQUESTS)),
  "idle-full-overflow": error("An idle rank crashes in a large full graph", "Use cudagraph_mode FULL_DECODE_ONLY, or no size above the fullest decode batch.", [LADDER, MODE], endAtFullBatch, decodeOnly),
  "dp-repad-mismatch": error("A step with adapters on only some ranks crashes", "Leave cudagraph_specialize_lora on.", [SPECIALIZE_LORA], remove(SPECIALIZE_LORA)),
  "draft-padded-prompts": error("The drafter crashes on a padded step of short prompts", "Use asynchronous scheduling or cudagraph_mode PIECEWISE, or upgrade.", [METHOD, MODE], set("async_scheduling", true), piecewise),
  "negative-request-padding": error("A step of single-token requests can crash", "A prompt's last token and a decode node's first step are such requests. Keep a single batch size, equal to max_num_seqs.", [DRAFT_TOKENS, BATCH_SIZES], singleRung, together(budgetForFullBatch, singleRung), evenRequestCounts, requestsWithinBudget),
};
