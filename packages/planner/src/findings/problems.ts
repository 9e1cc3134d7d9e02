import { CATALOGUE, FINDING_CODES } from "./catalogue/catalogue.ts";
import { type Entry, note } from "./catalogue/entry.ts";
import { detectCrashes } from "./detectors/crashes.ts";
import { detectDeviceLimits } from "./detectors/device-limits.ts";
import { detectDowngrade, detectLostDecodes, detectLostMixed } from "./detectors/lost-graphs.ts";
import { fromNotices } from "./detectors/notices.ts";
import {
  detectDraftDisagreement,
  detectIdleDraftDrag,
  detectMc2Overflow,
  detectPrefillDrag,
  detectUnequalDrafting,
} from "./detectors/ranks.ts";
import type { Detector, Examination, Symptom } from "./examination.ts";
import type { Severity } from "./types.ts";

/** A symptom, graded. */
export interface Problem extends Symptom {
  severity: Severity;
  entry: Entry;
}

export const SEVERITY_RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 };
const HARM_RANK = new Map(FINDING_CODES.map((code, index) => [code, index]));

/** Every error comes from these. They are the slower, as they sweep both axes. */
export const CRASH_DETECTORS: Detector[] = [detectDeviceLimits, detectCrashes];
export const SLOWDOWN_DETECTORS: Detector[] = [
  detectDeviceLimits,
  detectLostDecodes,
  detectLostMixed,
  detectDowngrade,
  detectMc2Overflow,
  detectPrefillDrag,
  detectUnequalDrafting,
  detectDraftDisagreement,
  detectIdleDraftDrag,
];
const ALL_DETECTORS = [...SLOWDOWN_DETECTORS, detectCrashes];

/** A rule's new code still reaches the operator before it has a row. */
const UNLISTED = note("The engine does something other than was asked", "", []);

export function grade(symptom: Symptom, examination: Examination): Problem {
  const entry = CATALOGUE[symptom.code] ?? UNLISTED;
  const severity =
    symptom.severity ?? (typeof entry.severity === "string" ? entry.severity : entry.severity(examination));
  return { ...symptom, severity, entry };
}

/** Negative where the first is the more harmful. */
export function byHarm(first: Problem, second: Problem): number {
  const rank = ({ code }: Problem): number => HARM_RANK.get(code) ?? HARM_RANK.size;
  return SEVERITY_RANK[first.severity] - SEVERITY_RANK[second.severity] || rank(first) - rank(second);
}

/** One problem a code, the worst first. The engine's failure and notices always count. */
export function findProblems(examination: Examination, detectors = ALL_DETECTORS): Problem[] {
  const { plan } = examination;
  if (!plan.starts) {
    return fromNotices([plan.failure]).map((symptom) => grade({ ...symptom, severity: "error" }, examination));
  }
  const started = { ...examination, plan };
  const symptoms = [...detectors.flatMap((detect) => detect(started)), ...fromNotices(plan.notices)];
  // A detector knows more than a notice of the same code, and comes before it.
  const seen = symptoms.filter(({ code }, index) => symptoms.findIndex((symptom) => symptom.code === code) === index);
  return seen.map((symptom) => grade(symptom, examination)).sort(byHarm);
}
