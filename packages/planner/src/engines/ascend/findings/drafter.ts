import { top } from "../../../sizes.ts";
import { fullestRung } from "../../common/batch-sizes.ts";
import { lastLadder } from "../../common/ladder-edits.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";
import { SHORT_LADDER } from "../../vllm/findings/lost-graphs.ts";
import { MOST_DRAFT_TOKENS } from "../rules/worker.ts";

/** Speculation. */
// biome-ignore format: a table reads best with a few lines a row
export const DRAFTER_FINDINGS = [
  defineFinding({ code: "async-spec-unsupported", severity: "error", rank: "refusal", title: "Asynchronous scheduling does not work with this method",
    cause: "`async_scheduling` with `ngram`, and from vLLM Ascend 0.23 also with `suffix`, `medusa` or `extract_hidden_states`.", advice: "Remove async_scheduling.",
    paths: [option.METHOD, "async_scheduling"], remedies: [fix.remove("async_scheduling")] }),
  defineFinding({ code: "async-unpadded-drafter", severity: "error", rank: "refusal", title: "Asynchronous scheduling needs a padded drafter batch",
    cause: "`async_scheduling` with `disable_padded_drafter_batch`.", advice: "Remove one of the two options.",
    paths: ["async_scheduling", option.UNPADDED_DRAFTER], remedies: [fix.remove(option.UNPADDED_DRAFTER), fix.remove("async_scheduling")] }),
  defineFinding({ code: "unpadded-drafter-full-graph", severity: "error", rank: "refusal", title: "Full graphs need a padded drafter batch",
    cause: "A graphed drafter with `disable_padded_drafter_batch`, in a mode with full graphs.", advice: "Remove disable_padded_drafter_batch, or use cudagraph_mode PIECEWISE.",
    paths: [option.MODE, option.UNPADDED_DRAFTER], remedies: [fix.remove(option.UNPADDED_DRAFTER), fix.piecewise] }),
  defineFinding({ code: "extract-mla-crash", severity: "error", rank: "refusal", title: "This release cannot extract hidden states from an MLA model",
    cause: "Grouping an MLA model's cache layers reads a field that the cache-only layer lacks.", advice: "Use a model without MLA. No option gets round it.",
    paths: [option.METHOD] }),
  defineFinding({ code: "eagle-profile-overflow", severity: "error", rank: "refusal", title: "The drafter's profiling run exceeds the MC2 capacity",
    cause: "On vLLM Ascend 0.13 a graphed EAGLE drafter profiles more requests than MC2 is sized for.", advice: "End the ladder at max_num_seqs or above, or lower max_num_seqs.",
    paths: [option.LADDER, option.BUDGET, option.REQUESTS], remedies: [fix.rungsUpTo(fullestRung), fix.setRequests((_, { plan }) => top(lastLadder(plan))), fix.eagerDrafter] }),
  defineFinding({ code: "spec-too-long", severity: "error", rank: "refusal", title: "The draft is too long for Ascend's attention",
    cause: "Ascend's attention kernels take at most 16 tokens a request.", advice: "Use at most 15 draft tokens.",
    paths: [option.DRAFT_TOKENS], remedies: [fix.setDraftTokens(() => MOST_DRAFT_TOKENS)] }),
  defineFinding({ code: "pass-sp-spec-misaligned", severity: "error", rank: "refusal", title: "A rounded capture size does not split over the devices",
    cause: "Rounding for speculation undoes the filter of the sequence-parallel pass.", advice: "Give sizes that are multiples of both the tensor parallel size and the draft length plus one.",
    paths: [option.SEQUENCE_PARALLEL, option.DRAFT_TOKENS, option.LADDER], remedies: [fix.evenRungs, fix.noSequenceParallel] }),
  defineFinding({ code: "draft-model-full-graph", severity: "error", rank: "refusal", title: "A draft model cannot be captured in full graphs",
    cause: "A graphed `draft_model` with full graphs on Ascend.", advice: "Use cudagraph_mode PIECEWISE.",
    paths: [option.METHOD, option.MODE], remedies: [fix.piecewise, fix.together(fix.noSequenceParallel, fix.piecewise), fix.eagerDrafter] }),
  defineFinding({ code: "mtp-full-graph-crash", severity: "error", rank: "crash", title: "The MTP drafter crashes in a full graph",
    cause: "A graphed MTP drafter on a model without MLA (vLLM Ascend 0.13) or with sparse MLA (0.18). It can stop start-up too.", advice: "Keep the drafter eager, as asynchronous scheduling does, or use cudagraph_mode PIECEWISE.",
    paths: [option.METHOD, "async_scheduling", option.MODE], remedies: [fix.set("async_scheduling", true), fix.eagerDrafter, fix.piecewise] }),
  defineFinding({ code: "draft-above-rounded-top", severity: "error", rank: "crash", title: "The drafter looks for a rung that rounding removed",
    cause: "The drafter remembers the top of the ladder from before rounding.", advice: "Make the largest size a multiple of the draft length plus one.",
    paths: [option.REQUESTS, option.DRAFT_TOKENS, option.LADDER], remedies: [fix.rungsUpTo(fullestRung), fix.wholeRequestRungs, fix.listFinalLadder, fix.eagerDrafter], merges: ["top-rounded-away", "sizes-rounded", "decode-gap", ...SHORT_LADDER] }),
  defineFinding({ code: "draft-model-padded-batch", severity: "error", rank: "crash", title: "The draft model crashes on a padded batch",
    cause: "The target's attention was given a padding request, for which the drafter has no row.", advice: "Use cudagraph_mode PIECEWISE, without FlashComm1.",
    paths: [option.METHOD, option.FLASHCOMM, option.MODE], remedies: [fix.piecewise, fix.noStepSplitting, fix.together(fix.piecewise, fix.noFlashComm), fix.together(fix.piecewise, fix.noFlashComm, fix.noSequenceParallel)] }),
  defineFinding({ code: "draft-padded-prompts", severity: "error", rank: "rare-crash", title: "The drafter crashes on a padded step of short prompts",
    cause: "On 3e67e82, prompts exactly as long as a request and its draft pass for decodes.", advice: "Use asynchronous scheduling or cudagraph_mode PIECEWISE, or upgrade.",
    paths: [option.METHOD, option.MODE], remedies: [fix.set("async_scheduling", true), fix.piecewise] }),
  defineFinding({ code: "drafter-eager-ignored", severity: "warning", rank: "slowdown", title: "The drafter is graphed although asked to be eager",
    cause: "vLLM Ascend 0.13 and 0.18 clear `speculative_config.enforce_eager` on DeepSeek V3.2.", advice: "Use asynchronous scheduling to keep it eager.",
    paths: [option.EAGER_DRAFTER], remedies: [fix.set("async_scheduling", true), fix.remove(option.EAGER_DRAFTER)] }),
];
