import { count, formatNumber, formatSizes, INPUT_LIMITS } from "../../deployment/index.ts";
import { defaultLadderEdits, type Facts, ladderEdits, type Plan, requestedLadder } from "../../engines/index.ts";
import type { Examination } from "../examination.ts";
import { CAP, LADDER, LIST } from "../paths.ts";
import type { Fix } from "../types.ts";
import { evenSize } from "./batching.ts";
import { leastCommonMultiple, roundDown, roundUp } from "./multiples.ts";
import { type Remedy, set, when } from "./options.ts";

/** New rungs are at most this far apart, so that a step between them is no more than a fifth padding. */
const GROWTH = 1.25;
/** Below this distance the default ladder has no rungs between either. */
const NEAR = 8;
/** Up to here a higher ceiling for the default ladder adds few enough graphs to be the simplest edit. */
const HIGHEST_CAP = 1024;

/** What a rung must be a multiple of, to be kept and to hold whole requests. */
export function rungMultiple({ ladder_rules, tokens_per_request }: Facts): number {
  return leastCommonMultiple(ladder_rules.multiple, tokens_per_request);
}

/** The tokens of the fullest decode batch that the scheduler allows, as a rung. */
export function fullestRung(facts: Facts): number {
  return roundUp(facts.max_decodes * facts.tokens_per_request, rungMultiple(facts));
}

/** The final ladder, or the last that there was before start-up stopped. */
export function lastLadder(plan: Plan): number[] {
  return plan.starts ? plan.ladder : (plan.trace.findLast((entry) => entry.ladder.length > 0)?.ladder ?? []);
}

function ascending(sizes: readonly number[]): number[] {
  return [...new Set(sizes)].sort((left, right) => left - right);
}

/** At most `amount` multiples from `from` to `to`, equal ratios apart, which bounds the worst padding. */
function spread(from: number, to: number, amount: number, multiple: number): number[] {
  const sizes: number[] = [];
  for (let size = to, left = amount - 1; left >= 0 && size >= from; left -= 1) {
    sizes.unshift(size);
    const ideal = size * (from / size) ** (1 / Math.max(left, 1));
    size = Math.min(size - multiple, Math.max(1, Math.round(ideal / multiple)) * multiple);
  }
  return sizes;
}

function writeLadder(plan: Plan, sizes: readonly number[], summary?: string): Fix | undefined {
  const ladder = ascending(sizes);
  if (ladder.length === 0 || ladder.length > INPUT_LIMITS.rungs) return undefined;
  const { ladder_rules, tokens_per_request } = plan.facts;
  const inRequests = ladder_rules.unit === "requests";
  const written = formatSizes(inRequests ? ladder.map((size) => Math.ceil(size / tokens_per_request)) : ladder);
  return {
    summary: summary ?? `Set the ${inRequests ? "batch sizes" : "ladder"} to ${written}`,
    edits: ladderEdits(plan, ladder),
  };
}

export function setLadder(sizes: (plan: Plan) => readonly number[]): Remedy {
  return ({ plan }) => writeLadder(plan, sizes(plan));
}

export function addRungs(wanted: (examination: Examination) => readonly number[]): Remedy {
  return (examination) => {
    const { plan } = examination;
    const present = requestedLadder(plan);
    const known = new Set(present);
    const added = ascending(wanted(examination)).filter((size) => !known.has(size));
    const top = added.at(-1);
    if (top === undefined) return undefined;
    const room = plan.facts.ladder_rules.max_count ?? INPUT_LIMITS.rungs;
    if (present.length + added.length > room) return respace(Math.max(top, lastLadder(plan).at(-1) ?? 0), room, plan);
    const summary = added.length === 1 ? `Add a rung at ${formatNumber(top)}` : `Add rungs at ${formatSizes(added)}`;
    return writeLadder(plan, [...present, ...added], summary);
  };
}

function respace(top: number, amount: number, plan: Plan): Fix | undefined {
  const multiple = rungMultiple(plan.facts);
  const highest = Math.min(roundUp(top, multiple), roundDown(plan.facts.max_num_batched_tokens, multiple));
  // With few rungs to spend, one at the very bottom would leave the widest gaps where most batches are.
  const lowest = Math.max(multiple, highest / 2 ** Math.min(2 * (amount - 1), amount + 1));
  return writeLadder(plan, spread(roundDown(lowest, multiple), highest, amount, multiple));
}

/** A ladder with the same reach and no more rungs than this. */
export function fewerRungs(most: (plan: Plan) => number | undefined): Remedy {
  return ({ plan }) => {
    const amount = most(plan);
    return amount ? respace(lastLadder(plan).at(-1) ?? fullestRung(plan.facts), amount, plan) : undefined;
  };
}

/** The rungs that lead from one size up to another without leaving a wide gap. */
export function rungsBetween(from: number, to: number, multiple: number): number[] {
  const start = Math.max(from, NEAR);
  const steps = Math.ceil(Math.min(Math.log(to / start) / Math.log(GROWTH), (to - from) / NEAR));
  return spread(start, Math.max(to, start), steps + 1, multiple)
    .filter((size) => size > from && size < to && size > start + multiple / 2)
    .concat(to);
}

/** Ways to give this size a rung, and the batches below it rungs near theirs. */
export function reach(target: (facts: Facts) => number): Remedy[] {
  const below = ({ plan }: Examination): number => lastLadder(plan).findLast((size) => size < target(plan.facts)) ?? 0;
  const isFarAboveDefault = (examination: Examination): boolean => {
    const size = target(examination.plan.facts);
    return !LIST.some(examination.isGiven) && size <= HIGHEST_CAP && size > GROWTH * below(examination) + NEAR;
  };
  return [
    when(
      isFarAboveDefault,
      set(CAP, ({ plan }) => target(plan.facts)),
    ),
    addRungs((examination) => {
      const { facts } = examination.plan;
      return rungsBetween(below(examination), target(facts), rungMultiple(facts));
    }),
  ];
}

function roundLadder(multipleOf: (facts: Facts) => number): Remedy {
  return ({ plan }) => {
    const multiple = multipleOf(plan.facts);
    const highest = roundDown(plan.facts.max_num_batched_tokens, multiple);
    const given = requestedLadder(plan);
    const sizes = (given.length > 0 ? given : [fullestRung(plan.facts)]).map((size) =>
      Math.min(roundUp(size, multiple), highest),
    );
    if (highest === 0) return undefined;
    const inTokens = multiple > 1 && plan.facts.ladder_rules.unit === "tokens";
    return writeLadder(plan, sizes, inTokens ? `Round the rungs up to multiples of ${multiple}` : undefined);
  };
}

export const wholeRequestRungs: Remedy = roundLadder(rungMultiple);
export const evenRungs: Remedy = roundLadder(evenSize);

/** Changes nothing that runs: the list then says what the engine does. */
export const listFinalLadder: Remedy = setLadder(lastLadder);

export const singleRung: Remedy = setLadder(({ facts }) => [facts.max_decodes * facts.tokens_per_request]);

export const defaultLadder: Remedy = ({ plan, isGiven }) =>
  LADDER.some(isGiven) ? { summary: "Use the default ladder", edits: defaultLadderEdits(plan) } : undefined;

export function endLadderAt(highest: (plan: Plan) => number | undefined): Remedy {
  return ({ plan }) => {
    const top = roundDown(highest(plan) ?? 0, rungMultiple(plan.facts));
    const kept = requestedLadder(plan).filter((size) => size < top);
    return top > 0 ? writeLadder(plan, [...kept, top], `End the ladder at ${count(top, "token")}`) : undefined;
  };
}
