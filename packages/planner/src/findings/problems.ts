import { type Examination, familyOf, joinNotices, type Plan, type Severity, type Symptom } from "../engines/index.ts";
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
  const { severity: own, ...rest } = symptom;
  return { severity: own ?? (typeof severity === "string" ? severity : severity(examination)), ...rest };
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
  const wanted = new Set(searches.flatMap((search) => detectors[search]));
  if (searches.includes("errors")) wanted.add(detectCrashes);
  const started = examination as Examination<typeof plan>;
  const symptoms = [...[...wanted].flatMap((detect) => detect(started)), ...joinNotices(plan.notices)];
  // A detector knows more than a notice of the same code, and comes before it.
  const seen = symptoms.filter(({ code }, index) => symptoms.findIndex((symptom) => symptom.code === code) === index);
  return seen.map((symptom) => grade(symptom, examination)).sort(byHarm);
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
