import {
  type Assumption,
  checkRanksAgree,
  type Examination,
  type FindingCode,
  type Plan,
  type Symptom,
} from "../engines/index.ts";
import { definitionOf } from "./catalogue.ts";
import { examine } from "./examine.ts";
import { type Cure, findFix } from "./find-fix.ts";
import { fixMismatch } from "./group-fix.ts";
import { type Problem, problemsOf } from "./problems.ts";
import type { Finding, Fix, Verdict } from "./types.ts";
import { verdict } from "./verdict.ts";

/** Of the problems that one finding stands for, this many speak in its detail. `also` names the rest. */
const MOST_TOLD = 3;

/** A finding in its definition's words, where the symptom has none of its own. It is a warning if nothing grades it. */
export function makeFinding(symptom: Symptom): Finding {
  const { code, message, certainty = "exact", paths = [], batches, step, rests_on } = symptom;
  const defined = definitionOf(code);
  const finding: Finding = {
    code,
    severity: symptom.severity ?? (typeof defined.severity === "string" ? defined.severity : "warning"),
    title: symptom.title ?? defined.title,
    detail: `${message} ${symptom.advice ?? defined.advice}`.trim(),
    certainty,
    paths: [...paths],
    ...(batches && { batches }),
    ...(step && { step }),
  };
  return rests_on ? asUnproven(finding, rests_on) : finding;
}

/** An error that holds only under an assumption, as the warning that says so. It keeps its title and its fix. */
export function asUnproven(failure: Finding, rests_on: Assumption): Finding {
  return {
    ...failure,
    code: "unproven-failure",
    severity: "warning",
    detail: `${rests_on.message} ${failure.detail}`,
    rests_on: rests_on.subject,
    also: [failure.code, ...(failure.also ?? [])],
  };
}

/** The options at fault that the operator gave; or else the likeliest, whose default is at fault. */
function pathsAtFault({ paths = [], code }: Problem, { isGiven }: Examination): string[] {
  const suspects = [...new Set([...paths, ...(definitionOf(code).paths?.flat() ?? [])])];
  const given = suspects.filter(isGiven);
  return given.length > 0 ? given : suspects.slice(-1);
}

function toFinding(problem: Problem, merged: readonly Problem[], examination: Examination, fix?: Fix): Finding {
  // A second crash would only distract from the one that the fix is for.
  const told = [problem, ...merged.filter((each) => each.severity !== "error")].slice(0, MOST_TOLD);
  const finding = makeFinding({ ...problem, message: told.map(({ message }) => message).join(" ") });
  const also = [...(finding.also ?? []), ...merged.map(({ code }) => code)];
  finding.paths = [...new Set([problem, ...merged].flatMap((each) => pathsAtFault(each, examination)))];
  if (fix) finding.fix = fix;
  if (also.length > 0) finding.also = also;
  return finding;
}

interface Resolution {
  problem: Problem;
  cure?: Cure;
  merged: Problem[];
}

/** The fix, and the lesser problems of the same cause. A crash among them is only merged if the fix cures it too. */
function resolve(problem: Problem, related: Problem[], examination: Examination): Resolution {
  const problems = problemsOf(examination.plan);
  const harmless = related.filter(({ severity, rests_on }) => severity !== "error" && !rests_on);
  if (harmless.length < related.length) {
    const tolerated = problems.filter((other) => !related.includes(other));
    const cure = findFix(examination, problem, tolerated);
    if (cure) return { problem, cure, merged: related };
  }
  // Unproven failures share a code, so the first stands for all even where its fix cures only itself.
  return { problem, cure: findFix(examination, problem, problems), merged: problem.rests_on ? related : harmless };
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

function relatedTo(problem: Problem, untold: ReadonlyMap<FindingCode, Problem>): Problem[] {
  if (problem.rests_on) return [...untold.values()].filter(({ rests_on }) => rests_on);
  return [...new Set(definitionOf(problem.code).merges)].flatMap((code) => untold.get(code) ?? []);
}

/** What will go wrong, the worst first, each with a fix where an edit cures it. */
export function diagnose(plan: Plan): Finding[] {
  const examination = examine(plan);
  const resolutions: Resolution[] = [];
  const untold = new Map(problemsOf(plan).map((problem) => [problem.code, problem]));
  for (const problem of untold.values()) {
    untold.delete(problem.code);
    const resolution = resolve(problem, relatedTo(problem, untold), examination);
    for (const { code } of resolution.merged) untold.delete(code);
    resolutions.push(resolution);
  }
  return resolutions.map((each) => toFinding(each.problem, each.merged, examination, offeredFix(each, resolutions)));
}

/** A finding for each problem, none merged and none with a fix. */
export function surveyFindings(plan: Plan): Finding[] {
  const examination = examine(plan);
  return problemsOf(plan).map((problem) => toFinding(problem, [], examination));
}

/** The verdict alone, for a plan that is only compared. It needs neither the fixes nor the options at fault. */
export function verdictOf(plan: Plan): Verdict {
  return verdict(plan, problemsOf(plan).map(makeFinding));
}

/** What goes wrong only between the nodes of one data-parallel group. */
export function diagnoseGroup(plans: Plan[]): Finding[] {
  const [first] = plans;
  const mismatch = checkRanksAgree(plans);
  return first && mismatch ? [toFinding(mismatch, [], examine(first), fixMismatch(plans))] : [];
}
