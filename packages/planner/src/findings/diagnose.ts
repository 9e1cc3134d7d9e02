import { checkRanksAgree, type Plan } from "../engines/index.ts";
import { SHARED_CAUSES } from "./catalogue/shared-causes.ts";
import { type Examination, examine } from "./examination.ts";
import { type Cure, findFix } from "./find-fix.ts";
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

interface Resolution {
  problem: Problem;
  cure?: Cure;
  merged: Problem[];
}

/** The fix, and the lesser problems of the same cause. A crash among them is only merged if the fix cures it too. */
function resolve(problem: Problem, related: Problem[], problems: Problem[], examination: Examination): Resolution {
  const harmless = related.filter(({ severity }) => severity !== "error");
  if (harmless.length < related.length) {
    const tolerated = problems.filter((other) => !related.includes(other));
    const cure = findFix(examination, problem, tolerated);
    if (cure) return { problem, cure, merged: related };
  }
  return { problem, cure: findFix(examination, problem, problems), merged: harmless };
}

/** Where one warning's fix had to cure another too, and in another way than that one's own, both offer the one fix. */
function offeredFix({ problem, cure }: Resolution, all: readonly Resolution[]): Fix | undefined {
  if (problem.severity !== "warning") return cure?.fix;
  const wider = all.find(
    (other) =>
      other.problem.severity === "warning" &&
      other.cure?.codes.includes(problem.code) &&
      !cure?.codes.includes(other.problem.code),
  )?.cure?.fix;
  const widerEdits = wider?.edits.map((edit) => JSON.stringify(edit));
  const agrees = cure?.fix.edits.every((edit) => widerEdits?.includes(JSON.stringify(edit)));
  return wider && !agrees ? wider : cure?.fix;
}

/** What will go wrong, the worst first, each with a fix where an edit cures it. */
export function diagnose(plan: Plan): Finding[] {
  const examination = examine(plan);
  const problems = findProblems(examination);
  const resolutions: Resolution[] = [];
  const untold = new Map(problems.map((problem) => [problem.code, problem]));
  for (const problem of untold.values()) {
    untold.delete(problem.code);
    const related = [...new Set(SHARED_CAUSES[problem.code])].flatMap((code) => untold.get(code) ?? []);
    const resolution = resolve(problem, related, problems, examination);
    for (const { code } of resolution.merged) untold.delete(code);
    resolutions.push(resolution);
  }
  return resolutions.map((each) => toFinding(each.problem, each.merged, examination, offeredFix(each, resolutions)));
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
