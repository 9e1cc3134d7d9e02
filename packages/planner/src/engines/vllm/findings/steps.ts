import { lastLadder } from "../../common/ladder-edits.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";

/** The drafter, and ranks that step together. */
// biome-ignore format: a table reads best with a few lines a row
export const STEPS_FINDINGS = [
  defineFinding({ code: "idle-draft-crash", severity: "error", rank: "rare-crash", title: "An idle rank's drafter crashes beside a large decode batch",
    cause: "A decode batch that has no full graph pads an idle rank to a piecewise size, and its drafter asserts that the batch is still uniform.",
    advice: "Give every decode batch a full graph.",
    paths: [option.REQUESTS, option.ANY_LADDER], remedies: [fix.graphFullestBatch, fix.decodeOnly, fix.noSpeculation] }),
  defineFinding({ code: "draft-capture-under-load", severity: "error", rank: "crash", title: "The drafter tries to capture while serving",
    cause: "With breakable graphs and mode `FULL`, start-up captures nothing for the drafter.", advice: "Use cudagraph_mode FULL_AND_PIECEWISE, or keep the drafter eager.",
    paths: [option.BREAKABLE, option.MODE], remedies: [fix.useMode("FULL_AND_PIECEWISE"), fix.eagerDrafter] }),
  defineFinding({ code: "dp-repad-mismatch", severity: "error", rank: "rare-crash", title: "A step with adapters on only some ranks crashes",
    cause: "On vLLM 0.13, with `cudagraph_specialize_lora` off, only ranks with adapters pad.", advice: "Leave cudagraph_specialize_lora on.",
    paths: [option.SPECIALIZE_LORA], remedies: [fix.remove(option.SPECIALIZE_LORA)], merges: ["base-model-eager"] }),
  defineFinding({ code: "draft-dp-disagree", severity: "warning", rank: "hazard", title: "The ranks' drafters can disagree on a size and hang",
    cause: "On vLLM 0.13 the ranks' drafters share a size but not a mode.", advice: "Keep the drafter eager, or upgrade.",
    paths: [option.METHOD, "data_parallel_size"], remedies: [fix.eagerDrafter] }),
  defineFinding({ code: "drafter-eager", severity: "note", rank: "slowdown", title: "The drafter runs without a graph",
    cause: "The mode, the model, asynchronous scheduling or a short ladder keeps the drafter out of graphs.", advice: "That slows drafting only: the target keeps its graphs.",
    paths: [option.METHOD, "async_scheduling", option.MODE], remedies: [fix.addRungs(({ plan }) => (plan.starts && plan.runner === "v2" ? [plan.facts.max_decodes] : [])), fix.set("async_scheduling", false), fix.useMode("FULL_AND_PIECEWISE")] }),
  defineFinding({ code: "dp-drag", severity: "note", rank: "slowdown", title: "One rank's prefill takes every rank out of its graph",
    cause: "Data-parallel ranks that step together run in the lowest mode of any.", advice: "Serve prefills on nodes of their own. With piecewise graphs, a token budget within the ladder avoids it too.",
    paths: [option.BUDGET, "data_parallel_size"], remedies: [fix.rungsUpTo((facts) => facts.max_num_batched_tokens).map((remedy) => fix.when(({ plan }) => plan.facts.max_num_batched_tokens <= 2 * (lastLadder(plan).at(-1) ?? 0), remedy))] }),
  defineFinding({ code: "idle-draft-drag", severity: "note", rank: "slowdown", title: "An idle rank enlarges every rank's drafting",
    cause: "On the V2 runner an idle rank drafts for the padded number of requests.", advice: "Keep every rank busy.",
    paths: [option.DRAFT_TOKENS, "data_parallel_size"] }),
  defineFinding({ code: "draft-unfused", severity: "note", rank: "slowdown", title: "The drafter replays a graph for each pass",
    cause: "The drafter's attention backend cannot advance its metadata inside a graph.", advice: "Use FLASH_ATTN or TRITON_ATTN where the model allows it.",
    paths: [option.DRAFT_TOKENS, option.BACKEND], remedies: [fix.defaultBackend] }),
];
