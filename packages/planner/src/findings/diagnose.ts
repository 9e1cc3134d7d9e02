import { checkRanksAgree, type Plan } from "../engines/index.ts";
import { SHARED_CAUSES } from "./catalogue/shared-causes.ts";
import { fromNotices } from "./detectors/notices.ts";
import { type Examination, examine } from "./examination.ts";
import { findFix } from "./find-fix.ts";
import { findProblems, grade, type Problem } from "./problems.ts";
import type { Finding, Fix } from "./types.ts";

/** The options at fault that the operator gave; or else the likeliest, whose default is at fault. */
function pathsAtFault({ paths = [], entry }: Problem, { isGiven }: Examination): string[] {
  const suspects = [...new Set([...paths, ...entry.paths])];
  const given = suspects.filter(isGiven);
  return given.length > 0 ? given : suspects.slice(-1);
}

function toFinding(problem: Problem, merged: readonly Problem[], examination: Examination, fix?: Fix): Finding {
  const { code, severity, entry, batches, step } = problem;
  const told = [problem, ...merged];
  return {
    code,
    severity,
    title: problem.title ?? entry.title,
    detail: [...told.map(({ message }) => message), problem.advice ?? entry.advice].join(" ").trim(),
    certainty: problem.certainty ?? "exact",
    paths: [...new Set(told.flatMap((each) => pathsAtFault(each, examination)))],
    ...(fix && { fix }),
    ...(batches && { batches }),
    ...(step && { step }),
    ...(merged.length > 0 && { also: merged.map((each) => each.code) }),
  };
}

/** What will go wrong, the worst first, each with a fix where an edit cures it. */
export function diagnose(plan: Plan): Finding[] {
  const examination = examine(plan);
  const problems = findProblems(examination);
  const findings: Finding[] = [];
  const told = new Set<Problem>();
  for (const problem of problems) {
    if (told.has(problem)) continue;
    told.add(problem);
    const merged = problems.filter((other) => !told.has(other) && SHARED_CAUSES[problem.code]?.includes(other.code));
    for (const other of merged) told.add(other);
    findings.push(toFinding(problem, merged, examination, findFix(examination, problem, problems)));
  }
  return findings;
}

/** What goes wrong only between the nodes of one data-parallel group. */
export function diagnoseGroup(plans: Plan[]): Finding[] {
  const [first] = plans;
  const notice = checkRanksAgree(plans);
  if (!first || !notice) return [];
  const examination = examine(first);
  return fromNotices([notice]).map((symptom) => toFinding(grade(symptom, examination), [], examination));
}
