import {
  type Detector,
  type Examination,
  familyOf,
  joinNotices,
  type Plan,
  type Severity,
  type Symptom,
} from "../engines/index.ts";
import { definitionOf } from "./catalogue.ts";
import { detectCrashes } from "./crashes.ts";
import { examine } from "./examine.ts";

/** A symptom, graded. */
export interface Problem extends Symptom {
  severity: Severity;
}

export const SEVERITY_RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

/** What to look for, besides what the rules noticed. Errors take longest, as both axes are swept for them. */
export type Search = "errors" | "lesser";

function grade(symptom: Symptom, examination: Examination): Problem {
  const { severity } = symptom.rests_on ? definitionOf("unproven-failure") : definitionOf(symptom.code);
  return {
    ...symptom,
    severity: symptom.severity ?? (typeof severity === "string" ? severity : severity(examination)),
  };
}

/** Negative where the first is the more harmful. */
export function byHarm(first: Problem, second: Problem): number {
  const bySeverity = SEVERITY_RANK[first.severity] - SEVERITY_RANK[second.severity];
  return bySeverity || definitionOf(first.code).place - definitionOf(second.code).place;
}

/** One problem a code, the worst first. The engine's failure and notices always count. */
export function findProblems(examination: Examination, searches: readonly Search[]): Problem[] {
  const { plan } = examination;
  if (!plan.starts) return [{ ...plan.failure, severity: "error" }];
  const { detectors } = familyOf(plan.deployment.engine);
  const wanted = new Set<Detector>();
  for (const search of searches) for (const detect of detectors[search]) wanted.add(detect);
  if (searches.includes("errors")) wanted.add(detectCrashes);
  const problems: Problem[] = [];
  const take = (symptom: Symptom): void => {
    if (!problems.some(({ code }) => code === symptom.code)) problems.push(grade(symptom, examination));
  };
  // A detector knows more than a notice of the same code, and comes before it.
  for (const detect of wanted) detect(examination as Examination<typeof plan>).forEach(take);
  joinNotices(plan.notices).forEach(take);
  return problems.sort(byHarm);
}

/** The verdict, the findings and a comparison all ask about the same plan. */
const PROBLEMS = new WeakMap<Plan, readonly Problem[]>();

export function problemsOf(plan: Plan): readonly Problem[] {
  const problems = PROBLEMS.get(plan) ?? findProblems(examine(plan), ["lesser", "errors"]);
  PROBLEMS.set(plan, problems);
  return problems;
}

/** The codes of a plan's errors and warnings. */
export function harmsOf(plan: Plan): string[] {
  return problemsOf(plan).flatMap(({ code, severity }) => (severity === "note" ? [] : code));
}
