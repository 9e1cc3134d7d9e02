import { lastLadder } from "../../engines/index.ts";
import { graphsOnlySingleTokens } from "../detectors/lost-graphs.ts";
import type { Examination } from "../examination.ts";
import {
  ALL_TO_ALL,
  BACKEND,
  BATCH_SIZES,
  BUDGET,
  CAP,
  COMPILE,
  DRAFT_TOKENS,
  EAGER_DRAFTER,
  LADDER,
  LIST,
  METHOD,
  MODE,
  REQUESTS,
  SEQUENCE_PARALLEL,
  SPECIALIZE_LORA,
  SPLITTING,
  TORCHAIR,
} from "../paths.ts";
import {
  budgetForFullBatch,
  evenRequestCounts,
  fullBatch,
  moreEvenRequests,
  setBudget,
  setRequests,
} from "../remedies/batching.ts";
import {
  addRungs,
  defaultLadder,
  endAtFullBatch,
  evenRungs,
  fewerRungs,
  fullestRung,
  listFinalLadder,
  rungsUpTo,
  singleRung,
  wholeRequestRungs,
} from "../remedies/ladder.ts";
import {
  aclGraphs,
  decodeOnly,
  defaultBackend,
  eagerDrafter,
  noSequenceParallel,
  noSpeculation,
  piecewise,
  type Remedy,
  remove,
  set,
  together,
  useMode,
  when,
} from "../remedies/options.ts";
import { type Entries, note, warning, warningIf } from "./entry.ts";

const CACHE_TYPE = "kv_cache_dtype";
const CACHED_SIZE = "additional_config.torchair_graph_config.use_cached_kv_cache_bytes";

/** From about here a step is a prefill, which is where sequence parallelism pays. */
const PREFILL_TOKENS = 1024;

const chosenRungs = fewerRungs(({ plan }) => plan.facts.ladder_rules.max_count);

const modeInForce: Remedy = (examination) => {
  const { plan } = examination;
  return plan.starts && plan.mode !== "NONE" ? useMode(plan.mode)(examination) : undefined;
};

const graphFullestBatch: Remedy[] = [
  ...rungsUpTo(fullestRung),
  // Where a rung must be larger than that batch, only admitting more requests makes it a decode graph.
  setRequests((facts) => Math.max(facts.max_num_seqs, fullestRung(facts) / facts.tokens_per_request)),
];

/** The last resort against a gap: admit only the requests that have a graph. */
const admitOnlyGraphed: Remedy = (examination) => {
  const graphed = examination.segments("decode").filter(({ mode }) => mode === "FULL");
  return setRequests(() => graphed.at(-1)?.to ?? 0)(examination);
};

function lostFullGraphs({ plan }: Examination): boolean {
  return plan.starts && !plan.mode.includes("FULL");
}

/** Where the model or the device alone costs the full graphs, there is nothing for the operator to undo. */
function lostAskedGraphs(examination: Examination): boolean {
  const { plan, options, isGiven } = examination;
  const byChoice = options[MODE]?.includes("FULL") || [CACHE_TYPE, ...BACKEND].some(isGiven);
  return plan.starts && (plan.mode === "NONE" || (Boolean(byChoice) && lostFullGraphs(examination)));
}

function hasChosenLadder({ isGiven }: Examination): boolean {
  return LIST.some(isGiven);
}

/** The engine starts without a word, and its source suggests a hang, a crash or wrong output. */
// biome-ignore format: a table reads best with one row a line
export const HAZARDS: Entries = {
  "piecewise-unsplit": warning("Attention is frozen into the piecewise graphs", "Remove splitting_ops.", [SPLITTING], remove(SPLITTING), decodeOnly),
  "support-unchecked": warning("The attention backend may not survive full graphs", "Ask for a mode that the backend supports.", [BACKEND, MODE], defaultBackend, useMode("FULL_AND_PIECEWISE"), decodeOnly, piecewise),
  "draft-dp-disagree": warning("The ranks' drafters can disagree on a size and hang", "Keep the drafter eager, or upgrade.", [METHOD, "data_parallel_size"], eagerDrafter),
  "mc2-mask-short": warning("MC2 gets a mask shorter than its batch", "Give sizes whose tokens are multiples of the tensor parallel size.", [REQUESTS, DRAFT_TOKENS, BATCH_SIZES], evenRungs, singleRung, evenRequestCounts),
};

/** Steps that miss the graphs they were meant to have. */
// biome-ignore format: a table reads best with one row a line
export const LOST_GRAPHS: Entries = {
  "compile-off": warning("The compile mode turns every graph off", "Use compile mode 3, or cudagraph_mode FULL_DECODE_ONLY.", ["optimization_level", MODE, COMPILE], remove(...COMPILE), set("compilation_config.mode", 3), decodeOnly),
  "deepep-eager": warningIf(({ options }) => options["kv_transfer_config.kv_role"] !== "kv_producer")("DeepEP's high-throughput backend turns every graph off", "Keep it for prefill nodes, and decode with deepep_low_latency.", [ALL_TO_ALL], when(({ options }) => options["kv_transfer_config.kv_role"] !== "kv_producer", set(ALL_TO_ALL, "deepep_low_latency"))),
  "base-model-eager": warning("Batches without an adapter run without a graph", "Leave cudagraph_specialize_lora on.", [SPECIALIZE_LORA], remove(SPECIALIZE_LORA)),
  "310p-spec-eager": warning("No decode step uses its graph", "Remove speculation.", [METHOD], noSpeculation),
  "no-graphs": warning("No graph is captured", "Add a size that the fullest decode batch can use.", [REQUESTS, MODE, LADDER], graphFullestBatch, defaultLadder, budgetForFullBatch),
  "hollow-keys": warning("Steps are padded for graphs that were never captured", "Ask directly for the mode that the engine ends in.", [BACKEND, COMPILE, MODE], modeInForce, remove(...COMPILE), together(remove(...COMPILE), modeInForce), defaultBackend, decodeOnly),
  "decode-gap": warning("The fullest decode batches miss their graph", "Put the fullest decode batch on the ladder.", [REQUESTS, LADDER], graphFullestBatch, setBudget((facts) => Math.max(facts.max_num_batched_tokens, fullestRung(facts))), admitOnlyGraphed, noSequenceParallel, when(graphsOnlySingleTokens, noSpeculation)),
  "decode-shadowed": warning("Some decode batches miss a full graph that exists", "List only multiples of the draft length plus one.", [DRAFT_TOKENS, LADDER], wholeRequestRungs),
  "mixed-shadowed": warning("Some mixed batches miss a piecewise graph that exists", "List only multiples of the draft length plus one.", [DRAFT_TOKENS, LADDER], wholeRequestRungs),
  "mode-downgraded": warningIf(lostAskedGraphs)("The engine runs another graph mode", "Remove the option that causes it, or ask for a mode that the engine keeps.", [BACKEND, CACHE_TYPE, SPLITTING, MODE], defaultBackend, remove(SPLITTING), when(lostFullGraphs, remove(CACHE_TYPE)), when(lostFullGraphs, decodeOnly), modeInForce, noSequenceParallel, piecewise, together(noSequenceParallel, piecewise), together(remove(SPLITTING), piecewise)),
};

/** Slower or other than was asked, with the graphs still in use. Padding comes last. */
// biome-ignore format: a table reads best with one row a line
export const REWRITES: Entries = {
  "mc2-capacity-exceeded": warning("The fullest decode batches fall back from MC2", "End the ladder at the fullest decode batch.", [REQUESTS, LADDER], graphFullestBatch, admitOnlyGraphed),
  "dp-skip-lost": warning("The ranks synchronise and pad at every step", "End the ladder at the fullest decode batch.", ["additional_config.recompute_scheduler_enable", REQUESTS, LADDER], graphFullestBatch),
  "producer-compiles-late": warning("A prefill node compiles while it serves", "Leave TorchAir off on prefill nodes.", ["kv_transfer_config.kv_role", TORCHAIR], aclGraphs),
  "lora-recapture": warning("Piecewise graphs are captured again while serving", "Use cudagraph_mode FULL_DECODE_ONLY, or upgrade.", [MODE, "enable_lora"], decodeOnly),
  "mamba-capped": warning("The cache's block count cuts the ladder", "Give the cache more memory, or lower max_num_seqs.", [LADDER, "num_gpu_blocks_override"], listFinalLadder),
  "cache-wiped": warning("The graph cache is wiped at every start", "Add use_cached_kv_cache_bytes.", ["additional_config.torchair_graph_config.use_cached_graph"], set(CACHED_SIZE, true)),
  "sp-disabled": warning("Sequence parallelism is turned off", "Set sp_min_token_num, or without tensor parallelism remove enable_sp.", [SEQUENCE_PARALLEL], set("compilation_config.pass_config.sp_min_token_num", PREFILL_TOKENS), noSequenceParallel),
  "drafter-eager-ignored": warning("The drafter is graphed although asked to be eager", "Use asynchronous scheduling to keep it eager.", [EAGER_DRAFTER], set("async_scheduling", true), remove(EAGER_DRAFTER)),
  "moe-comm-split": note("A prefill on this decode node could hang its ranks", "Keep prefills off the node, or the token budget within the MC2 capacity.", [BUDGET], set(BUDGET, ({ plan }) => (plan.starts && (plan.mc2_tokens_capacity ?? 0) >= fullBatch(plan.facts) ? plan.mc2_tokens_capacity : undefined))),
  "draft-passes-differ": note("A prefill on this decode node could hang its drafters", "Keep prefills off the node, use one draft token, or upgrade.", ["kv_transfer_config.kv_role", DRAFT_TOKENS]),
  "drafter-eager": note("The drafter runs without a graph", "That slows drafting only: the target keeps its graphs.", [METHOD, "async_scheduling", MODE], addRungs(({ plan }) => (plan.starts && plan.runner === "v2" ? [plan.facts.max_decodes] : [])), set("async_scheduling", false), useMode("FULL_AND_PIECEWISE")),
  "dp-drag": note("One rank's prefill takes every rank out of its graph", "Serve prefills on nodes of their own. With piecewise graphs, a token budget within the ladder avoids it too.", [BUDGET, "data_parallel_size"], rungsUpTo((facts) => facts.max_num_batched_tokens).map((remedy) => when(({ plan }) => plan.facts.max_num_batched_tokens <= 2 * (lastLadder(plan).at(-1) ?? 0), remedy))),
  "idle-draft-drag": note("An idle rank enlarges every rank's drafting", "Keep every rank busy.", [DRAFT_TOKENS, "data_parallel_size"]),
  "draft-unfused": note("The drafter replays a graph for each pass", "Use FLASH_ATTN or TRITON_ATTN where the model allows it.", [DRAFT_TOKENS, BACKEND], defaultBackend),
  "low-latency-budget": note("The all-to-all backend lowers the default token budget", "Pass max_num_batched_tokens to choose it yourself.", [ALL_TO_ALL], set(BUDGET, ({ plan }) => Math.max(plan.facts.max_num_batched_tokens, fullBatch(plan.facts)))),
  "runner-fallback": note("The V1 runner stands in for V2", "Nothing is wrong: these results are V1's. For V2, drop the feature.", [METHOD, SEQUENCE_PARALLEL]),
  "sizes-hidden": note("Some batch sizes are never compiled", "Give sizes whose tokens are multiples of the tensor parallel size.", [BATCH_SIZES], evenRungs, singleRung),
  "sizes-replaced": note("The engine replaces the batch sizes", "Remove the list, or give sizes in requests that the engine keeps.", [BATCH_SIZES], remove(BATCH_SIZES)),
  "sizes-dropped": note("Some sizes are dropped", "List only sizes that the engine keeps.", [LIST], listFinalLadder, evenRungs, budgetForFullBatch),
  "sizes-unused": note("Some sizes are never captured", "Remove them, or raise max_num_seqs.", [REQUESTS, LADDER], endAtFullBatch),
  "top-rounded-away": note("Rounding removes the largest size", "Make it a multiple of the draft length plus one.", [DRAFT_TOKENS, LADDER], wholeRequestRungs),
  "sizes-rounded": note("The sizes are rounded to whole requests", "Give multiples of the draft length plus one.", [DRAFT_TOKENS, LIST], wholeRequestRungs, listFinalLadder),
  "cap-truncated": note("The ladder ends below the largest size asked for", "Give a list that ends there.", [CAP], addRungs(({ options }) => CAP.flatMap((path) => Number(options[path]) || [])), listFinalLadder),
  "slots-rewritten": note("The engine changes the number of request slots", "Check that the final number suits you.", [DRAFT_TOKENS, REQUESTS], moreEvenRequests),
  "a5-pruned": warningIf(hasChosenLadder)("A5 keeps only four sizes", "Choose the four yourself, or use cudagraph_mode FULL_DECODE_ONLY.", [MODE, LADDER], chosenRungs, decodeOnly),
  "ladder-thinned": warningIf(hasChosenLadder)("The stream budget thins the ladder", "Choose the sizes yourself, or use cudagraph_mode FULL_DECODE_ONLY.", [MODE, LADDER], chosenRungs, decodeOnly),
  "budget-overcharged": note("The stream budget counts the target's layers twice", "Use cudagraph_mode FULL_DECODE_ONLY, which has no such budget.", [METHOD, MODE], decodeOnly),
};
