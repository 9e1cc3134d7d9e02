import { roundUp } from "../../../sizes.ts";
import { rungMultiple } from "../../common/batch-sizes.ts";
import { lastLadder } from "../../common/ladder-edits.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Remedy } from "../../core/finding.ts";

const COMPILE_SIZES = "compilation_config.compile_sizes";
const SIZE_FLAGS = ["cudagraph_capture_sizes", "max_cudagraph_capture_size"];
const smallestRung = fix.addRungs(({ plan }) => [rungMultiple(plan.facts)]);

const compileOnRungs: Remedy = (examination) => {
  const ladder = lastLadder(examination.plan);
  const given = examination.options[COMPILE_SIZES] ?? [];
  const sizes = given.flatMap((size) =>
    typeof size === "number" ? (ladder.find((rung) => rung >= size) ?? size) : ladder,
  );
  return { summary: "Move the compile sizes onto rungs", edits: [{ path: COMPILE_SIZES, value: [...new Set(sizes)] }] };
};

/** The empty range is mostly the lowest, or else begins after one of the operator's own endpoints. */
const fillCompileRanges: Remedy[] = [
  smallestRung,
  fix.addRungs(({ plan, options }) => {
    const multiple = rungMultiple(plan.facts);
    const endpoints = options["compilation_config.compile_ranges_endpoints"] ?? [];
    return [0, ...endpoints].map((endpoint) => roundUp(endpoint + 1, multiple));
  }),
];

/** Capture sizes that the engine refuses or changes. */
// biome-ignore format: a table reads best with a few lines a row
export const SIZES_FINDINGS = [
  defineFinding({ code: "sizes-given-twice", severity: "error", rank: "refusal", title: "A size option is given twice",
    cause: "The list or the largest size is given both as a flag and in `compilation_config`.", advice: "Keep either the flag or the key in compilation_config.",
    paths: [option.LADDER], remedies: [fix.removeEach(...SIZE_FLAGS), fix.remove(...SIZE_FLAGS)] }),
  defineFinding({ code: "max-size-below-one", severity: "error", rank: "refusal", title: "The largest capture size is below 1",
    cause: "`max_cudagraph_capture_size` is 0 or negative.", advice: "Remove it. To turn graphs off, use cudagraph_mode NONE.",
    paths: [option.CAP], remedies: [fix.remove(...option.CAP)] }),
  defineFinding({ code: "empty-capture-sizes", severity: "error", rank: "refusal", title: "The list of capture sizes is empty",
    cause: "`cudagraph_capture_sizes` is `[]`.", advice: "Remove it. To turn graphs off, use cudagraph_mode NONE.",
    paths: [option.LIST], remedies: [fix.remove(...option.LIST), fix.defaultLadder] }),
  defineFinding({ code: "max-size-mismatch", severity: "error", rank: "refusal", title: "The largest capture size disagrees with the list",
    cause: "A list and a largest size are both given, and the list's largest surviving size is another.", advice: "Remove max_cudagraph_capture_size: the list is enough.",
    paths: [option.LADDER], remedies: [fix.remove(...option.CAP)] }),
  defineFinding({ code: "size-above-cap", severity: "error", rank: "refusal", title: "A listed size is above its own largest size",
    cause: "A prefill or decode list holds a size above the largest that is given for it.",
    advice: "Remove the largest size: the list is enough.",
    paths: [option.TWO_LADDERS], remedies: [fix.removeEach(option.PREFILL_CAP, option.DECODE_CAP), fix.remove(option.PREFILL_CAP, option.DECODE_CAP)] }),
  defineFinding({ code: "sizes-old-and-new", severity: "error", rank: "refusal", title: "Old and new size options are mixed",
    cause: "`cudagraph_capture_sizes` or `max_cudagraph_capture_size` beside the prefill or decode sizes of vLLM 0.34.",
    advice: "Keep one kind. The old options are deprecated.",
    paths: [option.TWO_LADDERS, option.LADDER], remedies: [fix.remove(...option.LADDER), fix.remove(...option.TWO_LADDERS)] }),
  defineFinding({ code: "empty-ladder-crash", severity: "error", rank: "refusal", title: "No capture size is left",
    cause: "Every size is above the budget or dropped for sequence parallelism. The engine blames the maximum size.", advice: "Give sizes within the token budget, and with sequence parallelism multiples of the tensor parallel size.",
    paths: [option.SEQUENCE_PARALLEL, option.BUDGET, option.LADDER], remedies: [fix.wholeRequestRungs, fix.evenRungs, fix.defaultLadder, fix.noSequenceParallel] }),
  defineFinding({ code: "no-size-after-rounding", severity: "error", rank: "refusal", title: "No capture size holds one request and its draft",
    cause: "Sizes are rounded up to whole requests, and even one request is above the largest.", advice: "Add a size that is a multiple of the draft length plus one.",
    paths: [option.DRAFT_TOKENS, option.LADDER], remedies: [smallestRung, fix.evenRungs, fix.budgetForFullBatch] }),
  defineFinding({ code: "spec-sp-conflict", severity: "error", rank: "refusal", title: "The draft length does not suit sequence parallelism",
    cause: "Rungs must be multiples of both numbers, and the engine only tries the larger.", advice: "Choose a draft length that, plus one, divides the tensor parallel size or is a multiple of it, or turn sequence parallelism off.",
    paths: [option.SEQUENCE_PARALLEL, option.FLASHCOMM, option.DRAFT_TOKENS], remedies: [fix.evenDraftTokens, fix.noStepSplitting, fix.piecewise] }),
  defineFinding({ code: "compile-size-padded", severity: "error", rank: "refusal", title: "A compile size is not a rung",
    cause: "An entry of `compile_sizes` would be padded to another size.", advice: "List only sizes of the final ladder in compile_sizes.",
    paths: [COMPILE_SIZES], remedies: [compileOnRungs, fix.remove(COMPILE_SIZES)] }),
  defineFinding({ code: "capture-outside-window", severity: "error", rank: "refusal", title: "A compile range has no capture size",
    cause: "The warm-up of a compile range without a rung lands on a graph before capture is allowed.", advice: "Add a size inside that range.",
    paths: ["compilation_config.compile_ranges_endpoints", option.LADDER], remedies: [fillCompileRanges, fix.remove("compilation_config.compile_ranges_endpoints"), fix.set("compilation_config.pass_config.fuse_allreduce_rms", false), fix.noSequenceParallel, fix.defaultLadder] }),
  defineFinding({ code: "uniform-size-not-multiple", severity: "error", rank: "crash", title: "A decode batch pads to a size that splits a request",
    cause: "In mode `FULL`, release 0.13 does not round sizes to whole requests.", advice: "Give only multiples of the draft length plus one, or use cudagraph_mode FULL_DECODE_ONLY.",
    paths: [option.LADDER, option.DRAFT_TOKENS, option.MODE], remedies: [fix.wholeRequestRungs, fix.evenRungs, fix.decodeOnly, fix.piecewise] }),
  defineFinding({ code: "mamba-capped", severity: "warning", rank: "slowdown", title: "The cache's block count cuts the ladder",
    cause: "vLLM 0.18 and 0.19 drop sizes above a hybrid model's number of cache blocks.", advice: "Give the cache more memory, or lower max_num_seqs.",
    paths: [option.LADDER, "num_gpu_blocks_override"], remedies: [fix.listFinalLadder] }),
  defineFinding({ code: "sizes-dropped", severity: "note", rank: "rewrite", title: "Some sizes are dropped",
    cause: "Sizes are repeated, above the budget or the request slots, or no multiple of the tensor parallel size.", advice: "List only sizes that the engine keeps.",
    paths: [option.LIST], remedies: [fix.listFinalLadder, fix.evenRungs, fix.budgetForFullBatch] }),
  defineFinding({ code: "sizes-unused", severity: "note", rank: "rewrite", title: "Some sizes are never captured",
    cause: "`FULL_DECODE_ONLY` captures nothing above the fullest decode batch, though such sizes raise the MC2 capacity.", advice: "Remove them, or raise max_num_seqs.",
    paths: [option.REQUESTS, option.ANY_LADDER], remedies: [fix.endAtFullBatch] }),
  defineFinding({ code: "top-rounded-away", severity: "note", rank: "rewrite", title: "Rounding removes the largest size",
    cause: "With speculation, sizes are rounded up to whole requests, and dropped if that passes the old top.", advice: "Make it a multiple of the draft length plus one.",
    paths: [option.DRAFT_TOKENS, option.LADDER], remedies: [fix.wholeRequestRungs], merges: ["sizes-rounded"] }),
  defineFinding({ code: "sizes-rounded", severity: "note", rank: "rewrite", title: "The sizes are rounded to whole requests",
    cause: "With speculation and full graphs, sizes are rounded up to whole requests.", advice: "Give multiples of the draft length plus one.",
    paths: [option.DRAFT_TOKENS, option.LIST], remedies: [fix.wholeRequestRungs, fix.listFinalLadder] }),
  defineFinding({ code: "cap-truncated", severity: "note", rank: "rewrite", title: "The ladder ends below the largest size asked for",
    cause: "`max_cudagraph_capture_size` is a ceiling for the default grid, not a rung.", advice: "Give a list that ends there.",
    paths: [option.CAP], remedies: [fix.addRungs(({ options }) => option.CAP.flatMap((path) => Number(options[path]) || [])), fix.listFinalLadder] }),
  defineFinding({ code: "ladder-mismatch", severity: "error", rank: "late-failure", title: "The ranks of one group have different ladders",
    cause: "The nodes of one data-parallel group were launched with different options.", advice: "Launch every node with the same sizes, max_num_seqs, token budget and draft length.",
    paths: [option.BUDGET, option.DRAFT_TOKENS, option.BATCH_SIZES, option.REQUESTS] }),
];
