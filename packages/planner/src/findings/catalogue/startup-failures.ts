import { lastLadder } from "../../engines/index.ts";
import { roundUp } from "../../sizes.ts";
import {
  BACKEND,
  BREAKABLE,
  BUDGET,
  CAP,
  COMPILE,
  DRAFT_TOKENS,
  FLASHCOMM,
  LADDER,
  LIST,
  METHOD,
  MODE,
  REQUESTS,
  SEQUENCE_PARALLEL,
  SPLITTING,
  V2_RUNNER,
} from "../paths.ts";
import {
  budgetForFullBatch,
  evenDraftTokens,
  fullBatch,
  requestsWithinBudget,
  setBudget,
  setRequests,
} from "../remedies/batching.ts";
import { addRungs, defaultLadder, evenRungs, rungMultiple, wholeRequestRungs } from "../remedies/ladder.ts";
import {
  decodeOnly,
  defaultBackend,
  noSequenceParallel,
  noSpeculation,
  noStepSplitting,
  piecewise,
  type Remedy,
  remove,
  removeEach,
  set,
  useMode,
  when,
} from "../remedies/options.ts";
import { type Entries, error } from "./entry.ts";

const COMPILE_SIZES = "compilation_config.compile_sizes";
const SIZE_FLAGS = ["cudagraph_capture_sizes", "max_cudagraph_capture_size"];
const SHORT_FORMS = ["spec_method", "spec_model", "spec_tokens", "env.VLLM_ATTENTION_BACKEND", "attention_backend"];
const CHUNKING = "enable_chunked_prefill";
const SCHEDULER = "additional_config.ascend_scheduler_config.enabled";
const SCHEDULER_CHUNKING = "additional_config.ascend_scheduler_config.enable_chunked_prefill";

const smallestRung = addRungs(({ plan }) => [rungMultiple(plan.facts)]);
const defaultCacheType = remove("kv_cache_dtype");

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
  addRungs(({ plan, options }) => {
    const multiple = rungMultiple(plan.facts);
    const endpoints = options["compilation_config.compile_ranges_endpoints"] ?? [];
    return [0, ...endpoints].map((endpoint) => roundUp(endpoint + 1, multiple));
  }),
];

/** vLLM's own refusals, which vLLM Ascend inherits. */
// biome-ignore format: a table reads best with one row a line
export const STARTUP_FAILURES: Entries = {
  "architecture-removed": error("This release no longer has the model", "Stay on the last release that had it.", []),
  "unknown-argument": error("An argument is from a later release", "Remove it, or upgrade.", ["performance_mode", "specialize_active_lora"], remove("performance_mode", "specialize_active_lora")),
  "draft-model-unsupported": error("This release has no draft_model method", "Use another method, or upgrade.", [METHOD], noSpeculation),
  "budget-below-model-len": error("The token budget is below the context length", "Allow chunked prefill, raise max_num_batched_tokens or lower max_model_len.", [CHUNKING, SCHEDULER_CHUNKING, SCHEDULER, "max_model_len", BUDGET], when(({ options }) => options[SCHEDULER], set(SCHEDULER_CHUNKING, true)), set(CHUNKING, true), setBudget((facts) => facts.max_model_len)),
  "budget-below-seqs": error("The token budget is below max_num_seqs", "Raise max_num_batched_tokens, or lower max_num_seqs.", [REQUESTS, BUDGET], budgetForFullBatch, requestsWithinBudget),
  "lora-spec-budget": error("The token budget is too small for LoRA with speculation", "Raise max_num_batched_tokens, or lower max_num_seqs or the draft length.", ["enable_lora", REQUESTS, DRAFT_TOKENS, BUDGET], budgetForFullBatch, requestsWithinBudget),
  "draft-slots-exhaust-budget": error("The draft model leaves no token budget", "Raise max_num_batched_tokens well above max_num_seqs.", [METHOD, REQUESTS, BUDGET], setBudget((facts) => fullBatch(facts) + facts.max_num_seqs)),
  "warm-up-budget": error("The token budget is too small for the warm-up", "Raise max_num_batched_tokens.", [DRAFT_TOKENS, BUDGET], setBudget((facts) => Math.max(fullBatch(facts), 2 * facts.tokens_per_request))),
  "sp-pad-exceeds-budget": error("The token budget does not split over the devices", "Make max_num_batched_tokens a multiple of the tensor parallel size.", [SEQUENCE_PARALLEL, FLASHCOMM, BUDGET], setBudget((facts) => roundUp(facts.max_num_batched_tokens, facts.tensor_parallel_size))),
  "align-needs-chunking": error("Prefix caching on a hybrid model needs chunked prefill", "Allow chunked prefill, or turn prefix caching off.", [CHUNKING], set("enable_prefix_caching", false), set(CHUNKING, true)),
  "sizes-given-twice": error("A size option is given twice", "Keep either the flag or the key in compilation_config.", [LADDER], removeEach(...SIZE_FLAGS), remove(...SIZE_FLAGS)),
  "option-given-twice": error("An option is given in two forms", "Keep one of them.", [METHOD, DRAFT_TOKENS, BACKEND], removeEach(...SHORT_FORMS), remove(...SHORT_FORMS)),
  "max-size-below-one": error("The largest capture size is below 1", "Remove it. To turn graphs off, use cudagraph_mode NONE.", [CAP], remove(...CAP)),
  "empty-capture-sizes": error("The list of capture sizes is empty", "Remove it. To turn graphs off, use cudagraph_mode NONE.", [LIST], remove(...LIST), defaultLadder),
  "max-size-mismatch": error("The largest capture size disagrees with the list", "Remove max_cudagraph_capture_size: the list is enough.", [LADDER], remove(...CAP)),
  "empty-ladder-crash": error("No capture size is left", "Give sizes within the token budget, and with sequence parallelism multiples of the tensor parallel size.", [SEQUENCE_PARALLEL, BUDGET, LADDER], wholeRequestRungs, evenRungs, defaultLadder, noSequenceParallel),
  "no-size-after-rounding": error("No capture size holds one request and its draft", "Add a size that is a multiple of the draft length plus one.", [DRAFT_TOKENS, LADDER], smallestRung, evenRungs, budgetForFullBatch),
  "spec-sp-conflict": error("The draft length does not suit sequence parallelism", "Choose a draft length that, plus one, divides the tensor parallel size or is a multiple of it, or turn sequence parallelism off.", [SEQUENCE_PARALLEL, FLASHCOMM, DRAFT_TOKENS], evenDraftTokens, noStepSplitting, piecewise),
  "compile-size-padded": error("A compile size is not a rung", "List only sizes of the final ladder in compile_sizes.", [COMPILE_SIZES], compileOnRungs, remove(COMPILE_SIZES)),
  "capture-outside-window": error("A compile range has no capture size", "Add a size inside that range.", ["compilation_config.compile_ranges_endpoints", LADDER], fillCompileRanges, remove("compilation_config.compile_ranges_endpoints"), set("compilation_config.pass_config.fuse_allreduce_rms", false), noSequenceParallel, defaultLadder),
  "attn-fusion-split": error("Attention fusion conflicts with splitting_ops", "Remove splitting_ops, or turn use_inductor_graph_partition on.", ["compilation_config.pass_config.fuse_attn_quant", SPLITTING], set("compilation_config.use_inductor_graph_partition", true), remove(SPLITTING)),
  "piecewise-without-split": error("Piecewise graphs need a model that is compiled and split", "Remove splitting_ops, and use compile mode 3.", [SPLITTING, "optimization_level", COMPILE, MODE], remove(SPLITTING), remove(...COMPILE), set("compilation_config.mode", 3), decodeOnly, useMode("NONE")),
  "full-graph-unsupported": error("This attention cannot run in a full graph", "Use cudagraph_mode PIECEWISE.", [BACKEND, SEQUENCE_PARALLEL, MODE], defaultBackend, noSequenceParallel, piecewise, removeEach(SPLITTING, "compilation_config.pass_config.fuse_attn_quant")),
  "invalid-attention-backend": error("The attention backend does not suit this model and device", "Let the engine choose the backend.", ["kv_cache_dtype", BACKEND], defaultBackend, defaultCacheType),
  "no-attention-backend": error("No attention backend suits this model and device", "Use another device, or if the KV cache is fp8, the default type.", ["kv_cache_dtype"], defaultCacheType),
  "triton-fp8-unsupported": error("The attention backend cannot use an fp8 KV cache on this device", "Remove kv_cache_dtype, or use another backend.", [BACKEND, "kv_cache_dtype"], defaultBackend, defaultCacheType),
  "drafter-block-size": error("The target and the drafter share no cache block size", "Let the engine choose the attention backend.", [BACKEND], defaultBackend),
  "mla-spec-capture": error("TRITON_MLA cannot capture full graphs with speculation", "Use another attention backend, or cudagraph_mode PIECEWISE.", [BACKEND, DRAFT_TOKENS, MODE], defaultBackend, piecewise, noSpeculation),
  "mamba-spec-unsupported": error("This release cannot speculate on this hybrid model", "Remove speculation, or upgrade.", [METHOD], noSpeculation),
  "mamba-blocks-below-seqs": error("There are fewer cache blocks than requests", "Lower max_num_seqs, or give the cache more memory.", ["num_gpu_blocks_override", REQUESTS], set(REQUESTS, ({ options }) => options.num_gpu_blocks_override), setRequests((facts) => facts.max_num_seqs / 2)),
  "v2-unsupported": error("The V2 runner lacks a feature in use", "Let the engine choose the runner, or drop the feature.", [V2_RUNNER], remove(V2_RUNNER)),
  "v2-cache-unsupported": error("This V2 runner cannot hold the model's cache", "Use the V1 runner, or a later release.", [V2_RUNNER], remove(V2_RUNNER)),
  "breakable-capture": error("Breakable piecewise graphs cannot be captured for this model", "Turn breakable graphs off, or use cudagraph_mode FULL_DECODE_ONLY.", [MODE, BREAKABLE], remove(BREAKABLE), decodeOnly),
};
