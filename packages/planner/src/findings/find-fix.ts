import { applyEdits, type Deployment } from "../deployment/index.ts";
import { DRAFT_TOKENS, EAGER_DRAFTER, EXPERT_PARALLEL, MODE } from "../engines/common/paths.ts";
import { joinChanges } from "../engines/common/remedies/index.ts";
import type { Change, DeviceLimit, Examination, FindingCode, Plan, Severity } from "../engines/index.ts";
import { definitionOf } from "./catalogue.ts";
import { examine } from "./examine.ts";
import { fixCost } from "./fix-cost.ts";
import { planEdited } from "./plan-edited.ts";
import { byHarm, findProblems, type Problem, SEVERITY_RANK, type Search } from "./problems.ts";
import type { Fix } from "./types.ts";

/** How many edits one fix may chain, and how many candidates may be planned for it. A keystroke waits for this. */
const EFFORT: Record<Severity, { edits: number; plans: number }> = {
  error: { edits: 6, plans: 80 },
  warning: { edits: 3, plans: 16 },
  note: { edits: 2, plans: 6 },
};

const FEATURES = [EXPERT_PARALLEL, EAGER_DRAFTER, "speculative_config", ...DRAFT_TOKENS];

/** What a chained edit may not give up, only so that a fix of this severity can stand. */
const NOT_WORTH: Record<Severity, readonly string[]> = { error: [], warning: FEATURES, note: [...FEATURES, MODE] };

export function applyFix(deployment: Deployment, fix: Change): Deployment {
  return applyEdits(deployment, fix.edits);
}

/**
 * Whether a problem that a fix brings rules the fix out. A fix may only bring lesser problems than it cures, which is
 * also why fixing everything comes to an end.
 */
function outweighs(brought: Problem, cured: Problem): boolean {
  if (cured.severity === "note") return byHarm(brought, cured) < 0;
  return SEVERITY_RANK[brought.severity] <= SEVERITY_RANK[cured.severity];
}

/** Whether the problem is a device limit at risk, of which the edited deployment uses more than before. */
function isStrained({ code, severity }: Problem, before: Examination, after: Examination): boolean {
  const share = ({ used, allowed }: DeviceLimit): number => used / allowed;
  const hasGrown = (limit: DeviceLimit): boolean =>
    before.limits.some((earlier) => earlier.id === limit.id && share(earlier) < share(limit));
  return severity !== "note" && after.limits.some((limit) => limit.code === code && hasGrown(limit));
}

export interface Cure {
  fix: Fix;
  /** The target's, and those of the problems whose remedies were chained on. */
  codes: FindingCode[];
}

/**
 * The first of the problem's remedies that cures it once planned again. Where that brings or uncovers another problem
 * as bad, or strains a limit that is at risk, that one's remedies are chained on. `present` are the problems that the
 * deployment has already.
 */
export function findFix(examination: Examination, target: Problem, present: readonly Problem[]): Cure | undefined {
  let strains = false;
  const sparing = search(examination, target, present, (problem, after) => {
    const strained = isStrained(problem, examination, after);
    strains ||= strained;
    return strained;
  });
  // A crash is cured even where only a strained limit can pay for it.
  return sparing ?? (strains && target.severity === "error" ? search(examination, target, present) : undefined);
}

interface Chain extends Pick<Cure, "codes"> {
  changes: Change[];
  fixed: Plan;
}

function search(
  examination: Examination,
  target: Problem,
  present: readonly Problem[],
  isWorse?: (problem: Problem, after: Examination) => boolean,
): Cure | undefined {
  const effort = EFFORT[target.severity];
  let plansLeft = effort.plans;
  const isNew = ({ code, severity }: Problem): boolean =>
    !present.some((known) => known.code === code && SEVERITY_RANK[known.severity] <= SEVERITY_RANK[severity]);

  const searches: Search[] = target.severity === "error" ? ["errors"] : ["lesser", "errors"];

  /** What still stands in the way: one of the codes to be cured, or else the worst thing brought. Cheap checks go first. */
  const obstacle = (after: Examination, codes: readonly FindingCode[]): Problem | undefined => {
    const remaining = (problems: Problem[]): Problem | undefined => problems.find(({ code }) => codes.includes(code));
    const noticed = findProblems(after, []);
    if (!after.plan.starts || remaining(noticed)) return remaining(noticed) ?? noticed[0];
    for (const wanted of searches) {
      const problems = findProblems(after, [wanted]);
      const found =
        remaining(problems) ??
        problems.find((other) => (isNew(other) ? outweighs(other, target) : isWorse?.(other, after)));
      if (found) return found;
    }
    return undefined;
  };

  const cure = (before: Examination, problem: Problem, cured: readonly FindingCode[]): Chain | undefined => {
    const codes = [...cured, problem.code];
    for (const remedy of [...(definitionOf(problem.code).remedies?.flat() ?? []), ...(problem.remedies ?? [])]) {
      if (plansLeft === 0) return undefined;
      const fix = remedy(before);
      if (!fix?.edits.length) continue;
      if (cured.length > 0 && fix.edits.some(({ path }) => NOT_WORTH[target.severity].includes(path))) continue;
      plansLeft -= 1;
      const fixed = planEdited(before.plan, fix.edits);
      if (!fixed) continue;
      const after = examine(fixed);
      const next = obstacle(after, codes);
      if (!next) return { changes: [fix], codes, fixed };
      const rest = !codes.includes(next.code) && codes.length < effort.edits && cure(after, next, codes);
      if (rest) return { ...rest, changes: [fix, ...rest.changes] };
    }
    return undefined;
  };

  const chain = cure(examination, target, []);
  return (
    chain && {
      fix: { ...joinChanges(chain.changes), cost: fixCost(examination.plan, chain.fixed) },
      codes: chain.codes,
    }
  );
}
