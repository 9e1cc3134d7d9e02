import { sizeMultiple, totalGraphs } from "../cost/index.ts";
import { topOf } from "../engines/common/ladder-edits.ts";
import { decoding } from "../engines/core/batches.ts";
import { type Axis, ownLadderAxes, runStep, type StartedPlan } from "../engines/index.ts";
import { ascending } from "../sizes.ts";
import type { Safety } from "./safety.ts";
import { graphSegments, tryLadder } from "./trial.ts";

/** The ladders worth trying for a deployment, learnt from its facts and by planning probes. Sizes are in tokens. */
export interface SearchSpace {
  multiple: number;
  /** The sizes to choose from, ascending. */
  sizes: number[];
  /** How far a ladder should reach even where no traffic was seen. */
  reach: number;
  /** Sizes that every ladder holds. */
  pins: number[];
  /** The most requests that decode on a graph. */
  decodes: number;
  /** The kinds of step that can replay a graph. */
  axes: Axis[];
  /** The graphs that a size takes, up to the size of the fullest decode batch and above it. */
  graphs: { decode_top: number; within: number; above: number };
  /** The drafter's graphed passes in a step, by what sizes them. */
  draft_passes: { by_tokens: number; by_requests: number };
}

type DecodePins = Pick<SearchSpace, "pins" | "decodes">;
type Probe = (sizes: readonly number[]) => StartedPlan | undefined;

/** Every multiple is a candidate up to twice this many; above, candidates lie about a thousandth apart. */
const FINE_SIZES = 1024;
/** Enough to try every size of a ladder of a thousand rungs. */
const MOST_RUNGS_PLANNED = 2 ** 22;

function multiplesUpTo(top: number, multiple: number): number[] {
  const sizes: number[] = [];
  for (let units = 1; units * multiple <= top; units += Math.max(1, Math.floor(units / FINE_SIZES))) {
    sizes.push(units * multiple);
  }
  return sizes;
}

function safeProbe(present: StartedPlan, safety: Safety): Probe {
  return (sizes) => {
    const tried = tryLadder(present, sizes)?.plan;
    return tried && safety(tried) !== "bad-size" ? tried : undefined;
  };
}

/** The largest multiple above `known` and up to `wanted` that works, by bisection; else `known`. */
function largestWorking(known: number, wanted: number, multiple: number, works: (size: number) => boolean): number {
  if (wanted <= known || works(wanted)) return wanted;
  let best = known;
  for (let low = Math.floor(known / multiple) + 1, high = wanted / multiple - 1; low <= high; ) {
    const middle = Math.floor((low + high) / 2);
    if (works(middle * multiple)) [best, low] = [middle * multiple, middle + 1];
    else high = middle - 1;
  }
  return best;
}

/**
 * Drops sizes, in ever smaller groups, while `works` holds. What is left is what the server cannot do without, or more
 * where the effort runs out: proving each of thousands of sizes needed would plan the whole list for each.
 */
function indispensable(sizes: readonly number[], works: (kept: readonly number[]) => boolean): number[] {
  let kept = [...sizes];
  let effort = MOST_RUNGS_PLANNED;
  for (let group = kept.length; group >= 1; group = group === 1 ? 0 : Math.ceil(group / 2)) {
    for (let start = 0; start < kept.length && effort > 0; ) {
      const rest = kept.toSpliced(start, group);
      effort -= rest.length;
      if (works(rest)) kept = rest;
      else start += group;
    }
  }
  return kept;
}

/** The rung of the fullest decode batch on a graph, and that of the fullest one in each better mode. */
function decodePins(probed: StartedPlan | undefined): DecodePins {
  const segments = probed ? graphSegments(probed, "decode") : [];
  const lastOfEachMode = new Map(segments.map(({ mode, size }) => [mode, size]));
  return { pins: [...lastOfEachMode.values()].flatMap((size) => size ?? []), decodes: segments.at(-1)?.to ?? 0 };
}

/** How many graphs one more size adds to a ladder. */
function graphsAdded(probe: Probe, pins: readonly number[], choices: readonly number[]): number | undefined {
  const size = choices.find((choice) => choice > 0 && !pins.includes(choice));
  const [without, within] = [probe(pins), size === undefined ? undefined : probe([...pins, size])];
  return without && within ? Math.max(1, totalGraphs(within) - totalGraphs(without)) : undefined;
}

/** With a rung for the requests as well as one for their tokens, a pass that is sized by requests runs smaller. */
function draftPasses(probed: StartedPlan | undefined, decodes: number): SearchSpace["draft_passes"] {
  const passes = { by_tokens: 0, by_requests: 0 };
  const result = probed && decodes > 0 ? runStep(probed, { ranks: [decoding(decodes)] }) : undefined;
  const rank = result && "ranks" in result ? result.ranks[0] : undefined;
  for (const pass of rank?.draft ?? []) {
    if (pass.mode === "NONE") continue;
    passes[pass.num_tokens < (rank?.num_tokens ?? 0) ? "by_requests" : "by_tokens"] += pass.passes ?? 1;
  }
  return passes;
}

/** Undefined where no ladder puts a step on a graph. `defaultTop` is as far as the engine's own ladder goes. */
export function searchSpace(present: StartedPlan, safety: Safety, defaultTop: number): SearchSpace | undefined {
  const { ladder_rules: rules, max_decodes, tokens_per_request } = present.facts;
  const multiple = String(ownLadderAxes(present)) === "decode" ? tokens_per_request : sizeMultiple(present);
  const allowedBelow = (size: number): number => Math.floor(Math.min(size, rules.max_size) / multiple) * multiple;
  const allowedAbove = (size: number): number => allowedBelow(size + multiple - 1);
  const probe = safeProbe(present, safety);

  const fullest = max_decodes * tokens_per_request;
  const presentTop = allowedBelow(topOf(present));
  const wanted = Math.max(presentTop, allowedAbove(fullest), allowedBelow(defaultTop));
  const decodeSizes = (upTo: number): number[] =>
    [allowedBelow(fullest), allowedAbove(fullest), upTo].filter((size) => size > 0 && size <= upTo);
  // The present sizes may be what the server needs to start, or what makes it crash.
  const widest = largestWorking(presentTop, wanted, multiple, (size) =>
    [[], present.ladder].some((kept) => probe([...kept, ...decodeSizes(size)])?.ladder.includes(size)),
  );
  const needed = ascending([...decodeSizes(widest), ...rules.forced]);
  const supports = indispensable(present.ladder, (kept) => probe([...kept, ...needed]) !== undefined);
  const wide = probe([...supports, ...needed]) ?? present;

  // An engine that thins the probe may have dropped a decode rung, so those are found without the mixed steps' top.
  const decodesWith = (size: number): DecodePins => decodePins(probe([...supports, ...decodeSizes(size)]));
  const highest = largestWorking(0, Math.min(widest, allowedAbove(fullest)), multiple, (size) =>
    decodesWith(size).pins.some((pin) => pin >= allowedBelow(Math.min(size, fullest))),
  );
  const { pins: fullestPins, decodes } = highest > 0 ? decodesWith(highest) : decodePins(wide);
  const axes: Axis[] = decodes > 0 ? ["decode"] : [];
  if (graphSegments(wide, "mixed").length > 0) axes.push("mixed");
  if (axes.length === 0) return undefined;
  const pins = ascending([...fullestPins, ...supports, ...rules.forced]);
  const top = Math.max(axes.includes("mixed") ? widest : 0, pins.at(-1) ?? 0);
  const decode_top = Math.min(top, allowedBelow(fullest));

  const withTop = [...pins, top];
  const within = graphsAdded(probe, withTop, [decode_top - multiple, multiple]) ?? 1;
  const above = graphsAdded(probe, withTop, top - multiple > decode_top ? [top - multiple] : []);
  return {
    multiple,
    sizes: ascending([...multiplesUpTo(Math.min(top, rules.max_size), multiple), ...withTop]),
    reach: Math.min(top, rules.max_size, Math.max(multiple, presentTop, ...fullestPins)),
    pins,
    decodes,
    axes,
    graphs: { decode_top, within, above: above ?? within },
    draft_passes: draftPasses(probe([...withTop, allowedAbove(decodes)]), decodes),
  };
}

/** Without the sizes that bring a crash by themselves. It plans once for each size, so it is for when one has. */
export function withoutUnsafeSizes(present: StartedPlan, safety: Safety, space: SearchSpace): SearchSpace {
  const probe = safeProbe(present, safety);
  const { pins, sizes } = space;
  return { ...space, sizes: sizes.filter((size) => pins.includes(size) || probe([...pins, size])) };
}
