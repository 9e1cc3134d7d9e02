import type { FindingCode } from "./codes.ts";
import type { Assumption, Certainty } from "./types.ts";

export interface Remark {
  code: FindingCode;
  message: string;
  certainty?: Certainty;
  rests_on?: Assumption;
}

/**
 * What a rule returns: the fields that it changes, with what it noticed, or the failure that stops start-up.
 * `certainty` replaces the rule's own, where a clause without a recorded case decided.
 */
export type Outcome<State> =
  (Partial<State> & { notices?: Remark[]; certainty?: Certainty }) | { failure: Remark } | undefined;

export function sourceIf(condition: boolean | undefined): Certainty {
  return condition ? "source" : "exact";
}

/** `Changed` is the part of the state that the rule may change, where that is less than it reads. */
export interface Rule<State, Changed = State> {
  id: string;
  /** The upstream file, from the repository's root. */
  file: string;
  /** One plain sentence, for the row that the rule gets where it changed something. */
  summary: string | ((after: State, before: State) => string);
  /** `source` where no recorded case backs the rule. */
  certainty?: Certainty;
  /** It fills in defaults, so there was no value before. */
  defaults?: boolean;
  /** Where it sends a size, if it moves sizes rather than adding and dropping them. */
  moves?: (size: number, after: State) => number;
  apply: (state: State) => Outcome<Changed>;
}

export function fail(code: FindingCode, message: string, certainty?: Certainty): { failure: Remark } {
  return { failure: { code, message, certainty } };
}

/** Where there is an assumption, a failure becomes a notice that rests on it, and planning goes on. */
export function restingOn<State>(rests_on: Assumption | undefined, outcome: Outcome<State>): Outcome<State> {
  if (!rests_on || !outcome || !("failure" in outcome)) return outcome;
  return { notices: [{ ...outcome.failure, rests_on }] } as Outcome<State>;
}

/** A list of one remark, or of none where the condition does not hold. */
export function noticeIf(
  condition: boolean,
  code: FindingCode,
  message: () => string,
  certainty?: Certainty,
): Remark[] {
  return condition ? [{ code, message: message(), certainty }] : [];
}

/** A rule that changes nothing: it fails or notices. */
export function check<State>(id: string, file: string, apply: Rule<State>["apply"]): Rule<State> {
  return { id, file, summary: "", apply };
}

/** The rules, each applied only where the condition holds. */
export function onlyWhere<State>(condition: (state: State) => boolean, rules: readonly Rule<State>[]): Rule<State>[] {
  return rules.map((rule) => ({ ...rule, apply: (state) => (condition(state) ? rule.apply(state) : undefined) }));
}

/** Another release's list, with each rule that is named replaced by the rules given for it. */
export function amend<Item extends { id: string }>(
  rules: readonly Item[],
  replacements: Record<string, readonly NoInfer<Item>[]>,
): Item[] {
  const unknown = Object.keys(replacements).find((id) => !rules.some((rule) => rule.id === id));
  if (unknown !== undefined) throw new Error(`There is no rule ${unknown} to amend.`);
  return rules.flatMap((rule) => replacements[rule.id] ?? [rule]);
}
