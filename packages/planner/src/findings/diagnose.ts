import { checkRanksAgree, type Plan } from "../engines/index.ts";
import { SHARED_CAUSES } from "./catalogue/shared-causes.ts";
import { type Examination, examine } from "./examination.ts";
import { findFix } from "./find-fix.ts";
import { fixMismatch } from "./group-fix.ts";
import { findProblems, grade, type Problem } from "./problems.ts";
import type { Finding, Fix } from "./types.ts";

/** Of the problems that one finding stands for, this many speak in its detail. `also` names the rest. */
const MOST_TOLD = 3;

/** The options at fault that the operator gave; or else the likeliest, whose default is at fault. */
function pathsAtFault({ paths = [], entry }: Problem, { isGiven }: Examination): string[] {
  const suspects = [...new Set([...paths, ...entry.paths])];
  const given = suspects.filter(isGiven);
  return given.length > 0 ? given : suspects.slice(-1);
}

function toFinding(problem: Problem, merged: readonly Problem[], examination: Examination, fix?: Fix): Finding {
  const { code, severity, entry, batches, step } = problem;
  const all = [problem, ...merged];
  // A second crash would only distract from the one that the fix is for.
  const told = [problem, ...merged.filter((each) => each.severity !== "error")].slice(0, MOST_TOLD);
  return {
    code,
    severity,
    title: problem.title ?? entry.title,
    detail: [...told.map(({ message }) => message), problem.advice ?? entry.advice].join(" ").trim(),
    certainty: problem.certainty ?? "exact",
    paths: [...new Set(all.flatMap((each) => pathsAtFault(each, examination)))],
    ...(fix && { fix }),
    ...(batches && { batches }),
    ...(step && { step }),
    ...(merged.length > 0 && { also: merged.map((each) => each.code) }),
  };
}

/** The fix, and the lesser problems of the same cause. A crash among them is only merged if the fix cures it too. */
function resolve(
  problem: Problem,
  related: Problem[],
  problems: Problem[],
  examination: Examination,
): { fix?: Fix; merged: Problem[] } {
  const harmless = related.filter(({ severity }) => severity !== "error");
  if (harmless.length < related.length) {
    const tolerated = problems.filter((other) => !related.includes(other));
    const fix = findFix(examination, problem, tolerated);
    if (fix) return { fix, merged: related };
  }
  return { fix: findFix(examination, problem, problems), merged: harmless };
}

/** What will go wrong, the worst first, each with a fix where an edit cures it. */
export function diagnose(plan: Plan): Finding[] {
  const examination = examine(plan);
  const problems = findProblems(examination);
  const findings: Finding[] = [];
  const untold = new Map(problems.map((problem) => [problem.code, problem]));
  for (const problem of untold.values()) {
    untold.delete(problem.code);
    const related = [...new Set(SHARED_CAUSES[problem.code])].flatMap((code) => untold.get(code) ?? []);
    const { fix, merged } = resolve(problem, related, problems, examination);
    for (const { code } of merged) untold.delete(code);
    findings.push(toFinding(problem, merged, examination, fix));
  }
  return findings;
}

/** The first of `diagnose`'s findings, by itself and without the search for a fix, which takes most of the time. */
export function worstFinding(plan: Plan): Finding | undefined {
  const examination = examine(plan);
  const [worst] = findProblems(examination);
  return worst && toFinding(worst, [], examination);
}

/** What goes wrong only between the nodes of one data-parallel group. */
export function diagnoseGroup(plans: Plan[]): Finding[] {
  const [first] = plans;
  const notice = checkRanksAgree(plans);
  if (!first || !notice) return [];
  const examination = examine(first);
  // Only TorchAir compares the lists and stops.
  const severity = plans.some((plan) => plan.starts && plan.mode === "TORCHAIR") ? "error" : "warning";
  return [toFinding(grade({ ...notice, severity }, examination), [], examination, fixMismatch(plans))];
}
