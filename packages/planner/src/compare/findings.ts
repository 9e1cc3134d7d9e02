import type { Plan } from "../engines/index.ts";
import { surveyFindings } from "../findings/diagnose.ts";
import { diagnose, type Finding } from "../findings/index.ts";
import { SEVERITY_RANK } from "../findings/problems.ts";

export interface FindingChanges {
  /** The worst first. A finding that grows worse is gained, and one that grows milder is lost. */
  gained: Finding[];
  lost: Finding[];
}

export type Headline = Pick<Finding, "code" | "severity" | "title" | "certainty">;

/** One side of a comparison. The search for fixes takes most of the time, so it waits until something differs. */
export interface Side {
  starts: boolean;
  /** The severity of each problem, by its code. */
  ranks: Map<string, number>;
  /** The worst error or warning. */
  worst?: Headline;
  findings(): Finding[];
}

function headlineOf({ code, severity, title, certainty }: Finding): Headline {
  return { code, severity, title, certainty };
}

/** A failure that is unproven on one side and certain on the other is the same failure. */
function ownCode({ code, rests_on, also = [] }: Finding): string {
  return (rests_on && also[0]) || code;
}

/** `survey` has a finding for each problem, and `findings` gives them merged, with their fixes. */
export function sideFrom(starts: boolean, survey: readonly Finding[], findings: () => Finding[]): Side {
  const worst = survey.find(({ severity }) => severity !== "note");
  const ranks = new Map(survey.map((finding) => [ownCode(finding), SEVERITY_RANK[finding.severity]]));
  return { starts, worst: worst && headlineOf(worst), ranks, findings };
}

export function sideOf(plan: Plan): Side {
  return sideFrom(plan.starts, surveyFindings(plan), () => diagnose(plan));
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
    // What a server that does not start would do under load is unknown, not cured. So is all that a refused command would do.
    lost: (before.starts && !after.starts) || after.ranks.has("command-rejected") ? [] : onlyIn(before, after),
  };
}
