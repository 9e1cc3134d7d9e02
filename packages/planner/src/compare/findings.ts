import type { Plan } from "../engines/index.ts";
import { diagnose, type Finding, makeFinding } from "../findings/index.ts";
import { problemsOf, SEVERITY_RANK } from "../findings/problems.ts";

export interface FindingChanges {
  /** The worst first. A finding that grows worse is gained, and one that grows milder is lost. */
  gained: Finding[];
  lost: Finding[];
}

export type Headline = Pick<Finding, "code" | "severity" | "title" | "certainty">;

/** One side of a comparison. The search for fixes takes most of the time, so it waits until something differs. */
export interface Side {
  plan: Plan;
  /** The severity of each problem, by its code. */
  ranks: Map<string, number>;
  /** The worst error or warning. */
  worst?: Headline;
  findings(): Finding[];
}

function headlineOf({ code, severity, title, certainty }: Finding): Headline {
  return { code, severity, title, certainty };
}

export function sideOf(plan: Plan): Side {
  let diagnosed: Finding[] | undefined;
  const problems = problemsOf(plan);
  const worst = problems.find(({ severity }) => severity !== "note");
  return {
    plan,
    worst: worst && headlineOf(makeFinding(worst)),
    ranks: new Map(problems.map(({ code, severity }) => [code, SEVERITY_RANK[severity]])),
    findings: () => {
      diagnosed ??= diagnose(plan);
      return diagnosed;
    },
  };
}

function onlyIn(side: Side, other: Side): Finding[] {
  const codes = [...side.ranks].flatMap(([code, rank]) => (rank < (other.ranks.get(code) ?? Infinity) ? code : []));
  return codes.length === 0
    ? []
    : side
        .findings()
        .filter(({ code, rests_on, also = [] }) => (rests_on ? also : [code]).some((each) => codes.includes(each)));
}

export function changedFindings(before: Side, after: Side): FindingChanges {
  return {
    gained: onlyIn(after, before),
    // What a server that does not start would do under load is unknown, not cured.
    lost: before.plan.starts && !after.plan.starts ? [] : onlyIn(before, after),
  };
}
