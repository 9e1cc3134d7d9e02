import { fullestRung } from "../../common/batch-sizes.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Examination, type Remedy, warningIf } from "../../core/finding.ts";

const CACHE_TYPE = "kv_cache_dtype";
const modeInForce: Remedy = (examination) => {
  const { plan } = examination;
  return plan.starts && plan.mode !== "NONE" ? fix.useMode(plan.mode)(examination) : undefined;
};

function lostFullGraphs({ plan }: Examination): boolean {
  return plan.starts && !plan.mode.includes("FULL");
}

/** Where the model or the device alone costs the full graphs, there is nothing for the operator to undo. */
function lostAskedGraphs(examination: Examination): boolean {
  const { plan, options, isGiven } = examination;
  const byChoice = options[option.MODE]?.includes("FULL") || [CACHE_TYPE, ...option.BACKEND].some(isGiven);
  return plan.starts && (plan.mode === "NONE" || (Boolean(byChoice) && lostFullGraphs(examination)));
}

/** What cuts a ladder short, and what follows from that. */
export const SHORT_LADDER = [
  "top-rounded-away",
  "sizes-rounded",
  "cap-truncated",
  "mamba-capped",
  "mc2-capacity-exceeded",
  "dp-skip-lost",
] as const;

/** Steps that miss the graphs they were meant to have. */
// biome-ignore format: a table reads best with a few lines a row
export const LOST_GRAPHS_FINDINGS = [
  defineFinding({ code: "base-model-eager", severity: "warning", rank: "lost-graphs", title: "Batches without an adapter run without a graph",
    cause: "With `cudagraph_specialize_lora` off, graphs are captured only with adapters.", advice: "Leave cudagraph_specialize_lora on.",
    paths: [option.SPECIALIZE_LORA], remedies: [fix.remove(option.SPECIALIZE_LORA)], merges: ["drafter-eager"] }),
  defineFinding({ code: "no-graphs", severity: "warning", rank: "lost-graphs", title: "No graph is captured",
    cause: "No size lies between one request and the fullest decode batch.", advice: "Add a size that the fullest decode batch can use.",
    paths: [option.REQUESTS, option.MODE, option.ANY_LADDER], remedies: [fix.graphFullestBatch, fix.defaultLadder, fix.budgetForFullBatch], merges: [...SHORT_LADDER, "sizes-unused", "drafter-eager"] }),
  defineFinding({ code: "hollow-keys", severity: "warning", rank: "lost-graphs", title: "Steps are padded for graphs that were never captured",
    cause: "The mode was downgraded after the model was compiled for another.", advice: "Ask directly for the mode that the engine ends in.",
    paths: [option.BACKEND, option.COMPILE, option.MODE], remedies: [modeInForce, fix.remove(...option.COMPILE), fix.together(fix.remove(...option.COMPILE), modeInForce), fix.defaultBackend, fix.decodeOnly], merges: ["mode-downgraded"] }),
  defineFinding({ code: "decode-gap", severity: "warning", rank: "lost-graphs", title: "The fullest decode batches miss their graph",
    cause: "The ladder's last usable rung is below the fullest decode batch. The default ladder does this whenever that batch is not on its grid.", advice: "Put the fullest decode batch on the ladder.",
    paths: [option.REQUESTS, option.ANY_LADDER], remedies: [fix.graphFullestBatch, fix.setBudget((facts) => Math.max(facts.max_num_batched_tokens, fullestRung(facts))), fix.admitOnlyGraphed, fix.noSequenceParallel], merges: [...SHORT_LADDER, "sizes-unused"] }),
  defineFinding({ code: "decode-shadowed", severity: "warning", rank: "lost-graphs", title: "Some decode batches miss a full graph that exists",
    cause: "The V2 runner of 0.25 to 0.28 tries only the next size up, which may have no decode graph.", advice: "List only multiples of the draft length plus one.",
    paths: [option.DRAFT_TOKENS, option.ANY_LADDER], remedies: [fix.wholeRequestRungs], merges: ["mixed-shadowed"] }),
  defineFinding({ code: "mixed-shadowed", severity: "warning", rank: "lost-graphs", title: "Some mixed batches miss a piecewise graph that exists",
    cause: "The same, where the next size up has only a decode graph.", advice: "List only multiples of the draft length plus one.",
    paths: [option.DRAFT_TOKENS, option.ANY_LADDER], remedies: [fix.wholeRequestRungs] }),
  defineFinding({ code: "mode-downgraded", severity: warningIf(lostAskedGraphs), rank: "lost-graphs", title: "The engine runs another graph mode",
    cause: "The attention backend, pooling, a connector, sequence parallelism or the release does not support the mode.", advice: "Remove the option that causes it, or ask for a mode that the engine keeps.",
    paths: [option.BACKEND, CACHE_TYPE, option.SPLITTING, option.MODE], remedies: [fix.defaultBackend, fix.remove(option.SPLITTING), fix.when(lostFullGraphs, fix.remove(CACHE_TYPE)), fix.when(lostFullGraphs, fix.decodeOnly), modeInForce, fix.noSequenceParallel, fix.piecewise, fix.together(fix.noSequenceParallel, fix.piecewise), fix.together(fix.remove(option.SPLITTING), fix.piecewise)] }),
];
