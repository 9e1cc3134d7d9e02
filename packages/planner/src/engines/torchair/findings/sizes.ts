import { evenRequests, evenSize } from "../../common/batch-sizes.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, exceeded, type Remedy } from "../../core/finding.ts";

/** The most requests that fit, and then fewer, for the slots that the engine adds. */
const requestsWithinMc2: Remedy[] = [1, 0.92, 0.85, 0.5].map((share) =>
  fix.setRequests((facts, examination) => {
    const allowed = (exceeded(examination, "mc2-tokens")?.allowed ?? 0) * share;
    return Math.min(facts.max_num_seqs, Math.floor(allowed / evenSize(facts)) * evenRequests(facts));
  }),
);

/** TorchAir sizes MC2 for its largest graph, spare slots and alignment included. The trace has it where start-up fails. */
const budgetForLargestGraph: Remedy = fix.setBudget((facts, { plan }) => {
  const capacity = plan.trace.flatMap(({ changes }) => changes).findLast(({ name }) => name === "mc2_tokens_capacity");
  return Math.max(facts.max_num_batched_tokens, Number(capacity?.to ?? 0));
});

/** Enough to pass every remainder of the usual tensor parallel sizes. */
const NEIGHBOURS = 16;

/** Where the engine adds request slots of its own, the count that comes out even is found by trying the neighbours. */
const neighbouringRequestCounts: Remedy[] = [1, -1].flatMap((direction) =>
  Array.from({ length: NEIGHBOURS }, (_, index) =>
    fix.setRequests((facts) => (index < evenRequests(facts) ? facts.max_num_seqs + direction * (index + 1) : 0)),
  ),
);

const MISALIGNED = ["mc2-mask-short", "sizes-hidden", "slots-rewritten"] as const;

/** Batch sizes, and what aligning them to the tensor parallel size does. */
// biome-ignore format: a table reads best with a few lines a row
export const SIZES_FINDINGS = [
  defineFinding({ code: "mla-workspace", severity: "error", rank: "refusal", title: "There are too many request slots for MLA's workspace",
    cause: "With chunked prefill, MLA takes at most 1,024 request slots, before and after alignment.", advice: "Keep max_num_seqs within 1,024, and its tokens a multiple of the tensor parallel size.",
    paths: [option.DRAFT_TOKENS, option.REQUESTS], remedies: [fix.evenRequestCounts, fix.setRequests((facts) => Math.min(facts.max_num_seqs, 1024)), fix.evenRungs] }),
  defineFinding({ code: "ladder-empty", severity: "error", rank: "refusal", title: "Every aligned size is above the token budget",
    cause: "On an A3 with expert parallelism, alignment lifts every size above the budget.", advice: "Choose a max_num_seqs whose slots hold a multiple of the tensor parallel size, or raise max_num_batched_tokens.",
    paths: [option.BUDGET, option.DRAFT_TOKENS, option.REQUESTS], remedies: [neighbouringRequestCounts, fix.budgetForFullBatch, budgetForLargestGraph, fix.requestsWithinBudget] }),
  defineFinding({ code: "graph-over-budget", severity: "error", rank: "refusal", title: "The largest graph is above the token budget",
    cause: "The fullest decode batch is compiled whatever the budget.", advice: "Raise max_num_batched_tokens to the largest size, or lower max_num_seqs.",
    paths: [option.REQUESTS, option.DRAFT_TOKENS, option.BUDGET], remedies: [fix.budgetForFullBatch, budgetForLargestGraph, fix.requestsWithinBudget] }),
  defineFinding({ code: "batch-above-ladder", severity: "error", rank: "root-cause", title: "A decode batch above the ladder crashes the server",
    cause: "Alignment lifted TorchAir's top size above the budget, so it was cut, and TorchAir has no eager fallback.", advice: "Choose a max_num_seqs whose tokens are a multiple of the tensor parallel size and within the token budget.",
    paths: [option.BUDGET, option.DRAFT_TOKENS, option.REQUESTS], remedies: [fix.budgetForFullBatch, fix.evenRequestCounts, budgetForLargestGraph, fix.requestsWithinBudget, neighbouringRequestCounts], merges: ["sizes-dropped", "mc2-over-limit", "negative-request-padding", ...MISALIGNED] }),
  defineFinding({ code: "mc2-over-limit", severity: "error", rank: "root-cause", title: "The largest size is above MC2's limit",
    cause: "TorchAir aligns the fullest batch, with two or more draft tokens to a least common multiple, past 256 tokens on an A2 or 512 on an A3.", advice: "Choose a max_num_seqs whose tokens are within the limit and a multiple of the tensor parallel size.",
    paths: [option.BUDGET, option.DRAFT_TOKENS, option.REQUESTS], remedies: [fix.evenRequestCounts, requestsWithinMc2, neighbouringRequestCounts], merges: ["slots-rewritten", "hccl-buffer", "negative-request-padding"] }),
  defineFinding({ code: "graph-above-last", severity: "error", rank: "crash", title: "A graph is larger than the last in TorchAir's list",
    cause: "Alignment leaves TorchAir's list unsorted. It stops start-up, or on a prefill node a step.", advice: "Give sizes whose tokens are multiples of the tensor parallel size.",
    paths: [option.REQUESTS, option.DRAFT_TOKENS, option.BATCH_SIZES], remedies: [fix.evenRungs, fix.singleRung, fix.evenRequestCounts], merges: [...MISALIGNED] }),
  defineFinding({ code: "negative-request-padding", severity: "error", rank: "rare-crash", title: "A step of single-token requests can crash",
    cause: "TorchAir picks a graph by tokens. Requests without a draft, such as a decode node's first step, then outnumber its slots.", advice: "A prompt's last token and a decode node's first step are such requests. Keep a single batch size, equal to max_num_seqs.",
    paths: [option.DRAFT_TOKENS, option.BATCH_SIZES], remedies: [fix.singleRung, fix.together(fix.budgetForFullBatch, fix.singleRung), fix.evenRequestCounts, fix.requestsWithinBudget] }),
  defineFinding({ code: "mc2-mask-short", severity: "warning", rank: "hazard", title: "MC2 gets a mask shorter than its batch",
    cause: "Alignment lifts a size above the MC2 capacity, which is never recomputed.", advice: "Give sizes whose tokens are multiples of the tensor parallel size.",
    paths: [option.REQUESTS, option.DRAFT_TOKENS, option.BATCH_SIZES], remedies: [fix.evenRungs, fix.singleRung, fix.evenRequestCounts], merges: [...MISALIGNED] }),
  defineFinding({ code: "sizes-hidden", severity: "note", rank: "rewrite", title: "Some batch sizes are never compiled",
    cause: "TorchAir takes the first size that fits, and alignment put a larger one first.", advice: "Give sizes whose tokens are multiples of the tensor parallel size.",
    paths: [option.BATCH_SIZES], remedies: [fix.evenRungs, fix.singleRung] }),
  defineFinding({ code: "sizes-replaced", severity: "note", rank: "rewrite", title: "The engine replaces the batch sizes",
    cause: "No size is within `max_num_seqs`, or the node is a consumer with MTP.", advice: "Remove the list, or give sizes in requests that the engine keeps.",
    paths: [option.BATCH_SIZES], remedies: [fix.remove(option.BATCH_SIZES)] }),
  defineFinding({ code: "slots-rewritten", severity: "note", rank: "rewrite", title: "The engine changes the number of request slots",
    cause: "TorchAir adds slots on a decode node, and follows the aligned top size on an A3.", advice: "Check that the final number suits you.",
    paths: [option.DRAFT_TOKENS, option.REQUESTS], remedies: [fix.moreEvenRequests] }),
];
