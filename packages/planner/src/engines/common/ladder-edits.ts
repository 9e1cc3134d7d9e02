import { type Edit, givenValue, type OptionPath } from "../../deployment/index.ts";
import type { Settings } from "../../deployment/schema.ts";
import { formatSizes } from "../../deployment/words.ts";
import { ascending, top } from "../../sizes.ts";
import type { Axis, LadderSide, Plan, ReleaseInfo, StartedPlan } from "../core/types.ts";
import { BATCH_SIZES, DOUBLING_SIZES, LADDER_PATHS, PREFILL_LIST, TWO_LADDERS } from "./paths.ts";

const SIZE_OPTIONS: Record<Plan["facts"]["ladder_rules"]["unit"], readonly OptionPath[]> = {
  tokens: [...LADDER_PATHS, ...TWO_LADDERS],
  requests: [BATCH_SIZES, DOUBLING_SIZES],
};

function tokensPerEntry({ facts }: Plan): number {
  return facts.ladder_rules.unit === "requests" ? facts.tokens_per_request : 1;
}

/** The options that are not worth offering: those that the release lacks, and the kind of size option that is not in use. */
export function unofferedOptions({ lacks }: ReleaseInfo, settings: Settings): OptionPath[] {
  if (!lacks || lacks.includes(PREFILL_LIST)) return [...(lacks ?? [])];
  const usesOld = LADDER_PATHS.some((path) => givenValue(settings, path) !== undefined);
  return [...lacks, ...(usesOld ? TWO_LADDERS : LADDER_PATHS)];
}

/** Removes every option that shapes the ladder. */
export function defaultLadderEdits({ deployment, facts }: Plan): Edit[] {
  return SIZE_OPTIONS[facts.ladder_rules.unit]
    .filter((path) => (givenValue(deployment, path) ?? false) !== false)
    .map((path) => ({ path, value: null }));
}

function sideEdits({ deployment }: Plan, side: LadderSide, sizes: readonly number[]): Edit[] {
  const entries = ascending(sizes.map((size) => Math.min(Math.ceil(size / side.tokens_per_entry), side.max_entry)));
  const cap = givenValue(deployment, side.cap);
  const conflicts = cap !== undefined && Number(cap) < top(entries);
  return [{ path: side.list, value: entries }, ...(conflicts ? [{ path: side.cap, value: null }] : [])];
}

/** The axes that have a ladder to themselves. Empty where one ladder serves both. */
export function ownLadderAxes({
  facts: {
    ladder_rules: { sides },
  },
}: Plan): Axis[] {
  if (!sides) return [];
  return sides.decode === sides.mixed ? ["mixed"] : sides.mixed.sizes.length > 0 ? ["decode", "mixed"] : ["decode"];
}

/** Asks for a list, in tokens, for each of two ladders. */
export function twoLadderEdits(plan: Plan, sizes: Record<Axis, readonly number[]>): Edit[] {
  const { sides } = plan.facts.ladder_rules;
  return sides ? ownLadderAxes(plan).flatMap((axis) => sideEdits(plan, sides[axis], sizes[axis])) : [];
}

/**
 * Asks for these sizes, given in tokens, where the operator keeps the list, and clears what would conflict with it.
 * Of two ladders, that of `axis` is changed, or else both.
 */
export function ladderEdits(plan: Plan, sizes: readonly number[], axis?: Axis): Edit[] {
  const { path, sides } = plan.facts.ladder_rules;
  if (sides && axis) return [...sideEdits(plan, sides[axis], sizes), ...sides[axis].keeps];
  if (sides) return twoLadderEdits(plan, { decode: sizes, mixed: sizes });
  const entries = ascending(sizes.map((size) => Math.ceil(size / tokensPerEntry(plan))));
  const stillHolds = (edit: Edit): boolean =>
    edit.path === path || givenValue(plan.deployment, edit.path) === entries.at(-1);
  return [{ path, value: entries }, ...defaultLadderEdits(plan).filter((edit) => !stillHolds(edit))];
}

/** The list to start from when one rung changes, in tokens: the operator's own, or else what the engine made. */
export function requestedLadder(plan: Plan, axis: Axis = "decode"): number[] {
  const { path, sides, final_form_from } = plan.facts.ladder_rules;
  if (sides) return sides[axis].sizes;
  const given = givenValue(plan.deployment, path);
  if (Array.isArray(given) && given.length > 0)
    return ascending(given.map((size) => Number(size) * tokensPerEntry(plan)));
  const final = plan.trace.findIndex(({ rule }) => rule === final_form_from);
  return ascending(plan.trace.at(final > 0 ? final - 1 : -1)?.ladder ?? []);
}

/** The final ladder, or as far as it had got when start-up stopped. Of two ladders, that of `axis`, or else their union. */
export function lastLadder(plan: Plan, axis?: Axis): number[] {
  const { sides } = plan.facts.ladder_rules;
  if (sides && axis && plan.starts) return sides[axis].sizes;
  return plan.starts ? plan.ladder : (plan.trace.at(-1)?.ladder ?? []);
}

/** The largest rung; 0 where the server does not start, or captures nothing. */
export function topOf(plan: Plan | undefined): number {
  return (plan?.starts && plan.ladder.at(-1)) || 0;
}

type Ladders = Pick<StartedPlan, "ladder" | "prefill_sizes" | "decode_request_sizes">;

/** Equal for equal ladders. Of two ladders each must be the same: their union can hide a difference. */
export function ladderKey({ ladder, prefill_sizes, decode_request_sizes }: Ladders): string {
  return `${ladder} ${prefill_sizes} ${decode_request_sizes}`;
}

export function sameLadder(one: Ladders, other: Ladders): boolean {
  return ladderKey(one) === ladderKey(other);
}

/** The ladder in words, or each of two with its unit. At most `most` sizes of each are shown. */
export function describeLadder({ ladder, prefill_sizes, decode_request_sizes }: Ladders, most?: number): string {
  if (!prefill_sizes || !decode_request_sizes) return formatSizes(ladder, most);
  return [
    ...(decode_request_sizes.length > 0 ? [`decode (requests): ${formatSizes(decode_request_sizes, most)}`] : []),
    ...(prefill_sizes.length > 0 ? [`prefill (tokens): ${formatSizes(prefill_sizes, most)}`] : []),
  ].join("; ");
}
