import { largest } from "../../../sizes.ts";
import { lastLadder } from "../../common/ladder-edits.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Examination, type Remedy, warningIf } from "../../core/finding.ts";

const chosenRungs = fix.fewerRungs(({ plan }) => plan.facts.ladder_rules.max_count);

function hasChosenLadder({ isGiven }: Examination): boolean {
  return option.LIST.some(isGiven);
}

/** An estimate is no promise, so a fix stays well inside it. */
const STREAM_HEADROOM = 0.55;

const rungsWithinStreams: Remedy = fix.fewerRungs(({ plan, limits }) => {
  const strain = largest(limits, ({ code, used, allowed }) => (code === "streams" ? used / allowed : 0));
  return strain && Math.max(1, Math.floor((lastLadder(plan).length * STREAM_HEADROOM) / strain));
});

/** The device's streams, and the thinning that spares them. */
// biome-ignore format: a table reads best with a few lines a row
export const STREAMS_FINDINGS = [
  defineFinding({ code: "stream-budget-exhausted", severity: "error", rank: "refusal", title: "The stream budget allows too few piecewise graphs",
    cause: "The budget allows one size or none. The engine shows a division by zero or an index error.", advice: "Use cudagraph_mode FULL_DECODE_ONLY, which has no such budget.",
    paths: [option.METHOD, "env.HCCL_OP_EXPANSION_MODE", option.MODE], remedies: [fix.decodeOnly, fix.set("env.HCCL_OP_EXPANSION_MODE", "AIV"), fix.remove("env.HCCL_OP_EXPANSION_MODE"), fix.fewerRungs(() => 1)] }),
  defineFinding({ code: "streams", severity: "warning", rank: "start-risk", title: "Capture may run out of streams",
    cause: "Every piece of every graph holds streams (errors 207008 and 207005), and on a 310P events (207007). This is an estimate.", advice: "Capture fewer sizes, use cudagraph_mode FULL_DECODE_ONLY, or update the driver.",
    paths: [option.MODE, option.LADDER], remedies: [fix.set("env.HCCL_OP_EXPANSION_MODE", ({ plan }) => (plan.deployment.device === "A3" ? "AIV" : undefined)), fix.decodeOnly, rungsWithinStreams] }),
  defineFinding({ code: "a5-pruned", severity: warningIf(hasChosenLadder), rank: "padding", title: "A5 keeps only four sizes",
    cause: "With piecewise graphs, vLLM Ascend 0.23 and 0.26 keep four evenly spaced sizes on an A5.", advice: "Choose the four yourself, or use cudagraph_mode FULL_DECODE_ONLY.",
    paths: [option.MODE, option.LADDER], remedies: [chosenRungs, fix.decodeOnly] }),
  defineFinding({ code: "ladder-thinned", severity: warningIf(hasChosenLadder), rank: "padding", title: "The stream budget thins the ladder",
    cause: "With piecewise graphs, vLLM Ascend 0.13 and 0.18 keep evenly spaced sizes, so small batches pad most.", advice: "Choose the sizes yourself, or use cudagraph_mode FULL_DECODE_ONLY.",
    paths: [option.MODE, option.LADDER], remedies: [chosenRungs, fix.decodeOnly], merges: ["budget-overcharged"] }),
  defineFinding({ code: "budget-overcharged", severity: "note", rank: "padding", title: "The stream budget counts the target's layers twice",
    cause: "With `ngram`, and in 0.13 with MTP, the drafter is charged the target's depth.", advice: "Use cudagraph_mode FULL_DECODE_ONLY, which has no such budget.",
    paths: [option.METHOD, option.MODE], remedies: [fix.decodeOnly] }),
];
