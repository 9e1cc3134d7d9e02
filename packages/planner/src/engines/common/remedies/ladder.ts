import { formatSizes, INPUT_LIMITS } from "../../../deployment/index.ts";
import type { OptionPath } from "../../../deployment/options/table.ts";
import { ascending, leastCommonMultiple, roundDown, roundUp, top } from "../../../sizes.ts";
import type { Change, Examination, Remedy } from "../../core/finding.ts";
import type { Facts, Plan } from "../../core/types.ts";
import { evenSize, fullDecodeTokens, fullestRung, rungMultiple } from "../batch-sizes.ts";
import { defaultLadderEdits, ladderEdits, lastLadder, requestedLadder } from "../ladder-edits.ts";
import { CAP, DECODE_BUDGET, DECODE_LIST, LADDER, LIST, PREFILL_LIST, TWO_LADDERS } from "../paths.ts";
import { setRequests } from "./batching.ts";
import { describeEdit, set, together, when } from "./options.ts";

/** New rungs are about this far apart, so that a step between them is at worst about a fifth padding. */
const GROWTH = 1.25;
/** Below this distance the default ladder has no rungs between either. */
const NEAR = 8;
/** Up to here a higher ceiling for the default ladder adds few enough graphs to be the simplest edit. */
const HIGHEST_CAP = 1024;

/** At most `amount` multiples from `from` to `to`, equal ratios apart, which bounds the worst padding. */
function spread(from: number, to: number, amount: number, multiple: number): number[] {
  const sizes: number[] = [];
  for (let size = to, left = amount - 1; left >= 0 && size >= from; left -= 1) {
    sizes.unshift(size);
    const ideal = size * (from / size) ** (1 / Math.max(left, 1));
    const round = leastCommonMultiple(multiple, NEAR);
    const grid = ideal >= NEAR * round ? round : multiple;
    size = Math.min(size - multiple, Math.max(1, Math.round(ideal / grid)) * grid);
  }
  return sizes;
}

function writeLadder(plan: Plan, sizes: readonly number[], summary?: string): Change | undefined {
  const ladder = ascending(sizes);
  if (ladder.length === 0 || ladder.length > INPUT_LIMITS.rungs) return undefined;
  const edits = ladderEdits(plan, ladder, "decode");
  const [list] = edits;
  const { unit, sides } = plan.facts.ladder_rules;
  const inRequests = list && (unit === "requests" || (sides?.decode.tokens_per_entry ?? 1) > 1);
  return { summary: inRequests ? describeEdit(list) : (summary ?? `Set the ladder to ${formatSizes(ladder)}`), edits };
}

function setLadder(sizes: (plan: Plan) => readonly number[]): Remedy {
  return ({ plan }) => writeLadder(plan, sizes(plan));
}

export function addRungs(wanted: (examination: Examination) => readonly number[]): Remedy {
  return (examination) => {
    const { plan } = examination;
    const present = requestedLadder(plan);
    const known = new Set(present);
    const added = ascending(wanted(examination)).filter((size) => !known.has(size));
    if (added.length === 0) return undefined;
    const room = plan.facts.ladder_rules.max_count ?? INPUT_LIMITS.rungs;
    if (present.length + added.length <= room) {
      const summary = `Add ${added.length === 1 ? "a rung" : "rungs"} at ${formatSizes(added)}`;
      return writeLadder(plan, [...present, ...added], summary);
    }
    if (added.length === 1 && present.length === room && top(added) > top(present)) {
      return writeLadder(plan, [...present.slice(0, -1), ...added], `Move the top rung to ${top(added)}`);
    }
    return respace(Math.max(top(added), top(lastLadder(plan))), room, plan);
  };
}

function respace(reach: number, amount: number, plan: Plan): Change | undefined {
  const multiple = rungMultiple(plan.facts);
  const highest = Math.min(roundUp(reach, multiple), roundDown(plan.facts.max_num_batched_tokens, multiple));
  // With few rungs to spend, one at the very bottom would leave the widest gaps where most batches are.
  const lowest = Math.max(multiple, highest / 2 ** Math.min(2 * (amount - 1), amount + 1));
  return writeLadder(plan, spread(roundDown(lowest, multiple), highest, amount, multiple));
}

/** A ladder with the same reach and no more rungs than this. */
export function fewerRungs(most: (examination: Examination) => number | undefined): Remedy {
  return (examination) => {
    const { plan } = examination;
    const amount = most(examination);
    return amount ? respace(lastLadder(plan).at(-1) ?? fullestRung(plan.facts), amount, plan) : undefined;
  };
}

/** The rungs that lead from one size up to another without leaving a wide gap. */
function rungsBetween(from: number, to: number, multiple: number): number[] {
  const start = Math.max(from, NEAR);
  const steps = Math.round(Math.min(Math.log(to / start) / Math.log(GROWTH), (to - start) / NEAR));
  const between = spread(start, to, Math.max(steps, 1) + 1, multiple);
  return [...between.filter((size) => size > from * Math.sqrt(GROWTH) && to - from > NEAR), to];
}

/** Of two ladders, one whose largest size is given ends exactly there. */
function raiseDecodeCap(target: (facts: Facts) => number): Remedy {
  return (examination) => {
    const { plan, options, isGiven } = examination;
    const side = plan.facts.ladder_rules.sides?.decode;
    if (!side) return undefined;
    const size = target(plan.facts);
    const isShort = !isGiven(side.list) && top(side.sizes) < size;
    return together(
      when(
        () => isShort && options[DECODE_BUDGET] === undefined,
        set(side.cap, Math.ceil(size / side.tokens_per_entry)),
      ),
      when(() => (options[DECODE_BUDGET] ?? size) < size, set(DECODE_BUDGET, size)),
      ...side.keeps.map(({ path, value }) => set(path as OptionPath, value)),
    )(examination);
  };
}

/** Ways to give this size a rung, and the batches below it rungs near theirs. */
export function rungsUpTo(target: (facts: Facts) => number): Remedy[] {
  const below = ({ plan }: Examination): number =>
    lastLadder(plan, "decode").findLast((size) => size < target(plan.facts)) ?? 0;
  const isFarAboveDefault = (examination: Examination): boolean => {
    const { facts } = examination.plan;
    const { max_count, sides, cap_drops_sizes } = facts.ladder_rules;
    const takesDefault = !LIST.some(examination.isGiven) && max_count === undefined && !sides && !cap_drops_sizes;
    return takesDefault && target(facts) <= HIGHEST_CAP && target(facts) > GROWTH * below(examination) + NEAR;
  };
  return [
    raiseDecodeCap(target),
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
    const moves = given.some((size) => size % multiple !== 0);
    return writeLadder(plan, sizes, moves ? `Round the rungs up to multiples of ${multiple}` : undefined);
  };
}

export const wholeRequestRungs: Remedy = roundLadder(rungMultiple);
export const evenRungs: Remedy = roundLadder(evenSize);

/** Changes nothing that runs: the list then says what the engine does. */
export const listFinalLadder: Remedy = (examination) => {
  const { plan, isGiven } = examination;
  if (!plan.starts || !plan.facts.ladder_rules.sides) return writeLadder(plan, lastLadder(plan));
  return together(
    when(() => isGiven(PREFILL_LIST), set(PREFILL_LIST, plan.prefill_sizes?.length ? plan.prefill_sizes : null)),
    when(
      () => isGiven(DECODE_LIST),
      set(DECODE_LIST, plan.decode_request_sizes?.length ? plan.decode_request_sizes : null),
    ),
  )(examination);
};

export const singleRung: Remedy = setLadder(({ facts }) => [fullDecodeTokens(facts)]);

export const endAtFullBatch: Remedy = endLadderAt(({ plan }) => fullDecodeTokens(plan.facts));

export const defaultLadder: Remedy = ({ plan, isGiven }) =>
  [...LADDER, ...TWO_LADDERS].some(isGiven)
    ? { summary: "Use the default ladder", edits: defaultLadderEdits(plan) }
    : undefined;

export function endLadderAt(highest: (examination: Examination) => number | undefined): Remedy {
  return (examination) => {
    const { plan } = examination;
    const end = roundDown(highest(examination) ?? 0, rungMultiple(plan.facts));
    const kept = requestedLadder(plan).filter((size) => size < end);
    return end > 0 ? writeLadder(plan, [...kept, end], `End the ladder at ${end}`) : undefined;
  };
}

export const graphFullestBatch: Remedy[] = [
  ...rungsUpTo(fullestRung),
  // Where a rung must be larger than that batch, only admitting more requests makes it a decode graph.
  setRequests((facts) => Math.max(facts.max_num_seqs, fullestRung(facts) / facts.tokens_per_request)),
];
