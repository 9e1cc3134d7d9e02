import type { Edit, OptionPath, Options } from "../../deployment/index.ts";
import type { Batches } from "./batches.ts";
import type { FindingCode } from "./codes.ts";
import type { DeviceLimit, LimitId } from "./limit.ts";
import type {
  Assumption,
  Axis,
  Batch,
  Certainty,
  Notice,
  Plan,
  RankDetail,
  Segment,
  StartedPlan,
  Step,
} from "./types.ts";

export type Severity = "error" | "warning" | "note";

/** The order of findings of one severity, the most harmful first. Within a rank, that of their definitions holds. */
export const RANKS = [
  /** The engine's own checks stop start-up. */
  "refusal",
  /** It is the cause of whatever else breaks. */
  "root-cause",
  /** The engine's checks pass, and start-up is still expected to stop. */
  "late-failure",
  "crash",
  /** It takes a step of an unusual shape, or ranks that differ. */
  "rare-crash",
  /** The engine starts without a word, and its source suggests a hang, a crash or wrong output. */
  "hazard",
  "lost-graphs",
  /** An estimate suggests that start-up may stop. */
  "start-risk",
  "slowdown",
  "rewrite",
  "padding",
] as const;

/** A plan, with what detectors and remedies would otherwise each work out again. */
export interface Examination<Examined extends Plan = Plan> {
  plan: Examined;
  options: Options;
  limits: readonly DeviceLimit[];
  isGiven(path: string): boolean;
  /** Empty where the deployment does not start. */
  segments(axis: Axis): Segment[];
  /** What ranks with these batches run. Empty where the scheduler cannot produce the step, or where it crashes. */
  run(...ranks: Batch[]): RankDetail[];
}

export interface Change {
  summary: string;
  edits: Edit[];
}

/** Proposes a change, where it has one for this deployment. It is planned again before it is offered as a fix. */
export type Remedy = (examination: Examination) => Change | undefined;

export interface FindingDefinition<Code = FindingCode, Merged = FindingCode> {
  code: Code;
  severity: Severity | ((examination: Examination) => Severity);
  rank: (typeof RANKS)[number];
  /** It reads on after "Starts, but" or "Does not start:". */
  title: string;
  /** Why it occurs, for the manual. A rule's or a detector's message says it with the deployment's own numbers. */
  cause: string;
  /** What to do. It follows that message. */
  advice: string;
  /** The options at fault, the likeliest last. */
  paths?: readonly (OptionPath | readonly OptionPath[])[];
  /** First those that keep most of what the operator asked for. */
  remedies?: readonly (Remedy | readonly Remedy[])[];
  /** The command suits another release, so where none is named, it more likely runs on that one. */
  tellsRelease?: boolean;
  /** Lesser findings that are its cause or its consequence wherever both occur, the most telling first. */
  merges?: readonly Merged[];
}

/** `FindingCode` is inferred from the definitions, so a callback in one that reads a code must declare its type. */
export function defineFinding<const Code extends string, const Merged extends string = never>(
  definition: FindingDefinition<Code, Merged>,
): FindingDefinition<Code, Merged> {
  return definition;
}

/** The limit, if it is not `ok`. */
export function exceeded({ limits }: Examination, wanted: LimitId): DeviceLimit | undefined {
  return limits.find(({ id, status }) => id === wanted && status !== "ok");
}

/** A warning where the test holds, and otherwise a note. */
export function warningIf(harms: (examination: Examination) => unknown): (examination: Examination) => Severity {
  return (examination) => (harms(examination) ? "warning" : "note");
}

/** What a detector saw. The code's definition supplies whatever is left out here. */
export interface Symptom extends Partial<Pick<FindingDefinition, "title" | "advice">> {
  code: FindingCode;
  /** What happens and why. */
  message: string;
  severity?: Severity;
  certainty?: Certainty;
  rests_on?: Assumption;
  batches?: Batches;
  step?: Step;
  /** Both add to the definition's. */
  paths?: readonly string[];
  remedies?: readonly Remedy[];
}

/** Finds what no rule notices, because it shows only in steps or in limits. */
export type Detector = (examination: Examination<StartedPlan>) => Symptom[];

/** One symptom a code, though several rules may have raised it. */
export function joinNotices(notices: readonly Notice[]): Symptom[] {
  const symptoms = new Map<FindingCode, Symptom>();
  for (const notice of notices) {
    const earlier = symptoms.get(notice.code);
    symptoms.set(notice.code, earlier ? { ...earlier, message: `${earlier.message} ${notice.message}` } : notice);
  }
  return [...symptoms.values()];
}
