import { count } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import { diagnose, type Finding } from "../findings/index.ts";
import { type Cause, findCauses } from "./causes.ts";
import { changedFigures, type FigureChange } from "./figures.ts";
import { changedSettings, type SettingChange } from "./settings.ts";

export interface Comparison {
  /** One sentence on what matters most. */
  headline: string;
  trend: FigureChange["trend"];
  settings: SettingChange[];
  figures: FigureChange[];
  /** Absent unless both start. */
  rungs?: { added: number[]; removed: number[] };
  gained: Finding[];
  lost: Finding[];
  causes: Cause[];
}

function codesOf({ code, also = [] }: Finding): string[] {
  return [code, ...also];
}

function onlyIn(findings: readonly Finding[], others: readonly Finding[]): Finding[] {
  const known = new Set(others.flatMap(codesOf));
  return findings.filter(({ code }) => !known.has(code));
}

function sizesOnlyIn(ladder: readonly number[], other: readonly number[]): number[] {
  const known = new Set(other);
  return ladder.filter((size) => !known.has(size));
}

type Summary = Pick<Comparison, "headline" | "trend">;

function summarise(before: Plan, after: Plan, changes: Omit<Comparison, keyof Summary>): Summary {
  if (!after.starts) {
    if (before.starts) return { headline: "It no longer starts.", trend: "worse" };
    return { headline: "Neither starts.", trend: before.error === after.error ? "same" : "changed" };
  }
  if (!before.starts) return { headline: "It now starts.", trend: "better" };
  const { gained, lost, figures, rungs } = changes;
  for (const severity of ["error", "warning"]) {
    const [worse, better] = [gained, lost].map((findings) => findings.find((found) => found.severity === severity));
    if (worse) return { headline: `New: ${worse.title}.`, trend: better ? "changed" : "worse" };
    if (better) return { headline: `Gone: ${better.title}.`, trend: "better" };
  }
  const figure =
    figures.find(({ trend }) => trend === "better" || trend === "worse") ??
    figures.find(({ trend }) => trend !== "same");
  if (figure) {
    const headline = `${figure.label}: ${figure.after ?? "none"}, against ${figure.before ?? "none"} before.`;
    return { headline, trend: figure.trend };
  }
  const moved = rungs?.added.length ?? 0;
  if (moved > 0)
    return { headline: `The same reach and graph count, with ${count(moved, "rung")} moved.`, trend: "changed" };
  return { headline: "The ladder, the mode and the reach are the same.", trend: "same" };
}

export function comparePlans(before: Plan, after: Plan): Comparison {
  const [earlier, later] = [diagnose(before), diagnose(after)];
  const both = before.starts && after.starts;
  const changes = {
    settings: changedSettings(before.deployment, after.deployment),
    figures: changedFigures(before, after),
    rungs: both
      ? { added: sizesOnlyIn(after.ladder, before.ladder), removed: sizesOnlyIn(before.ladder, after.ladder) }
      : undefined,
    gained: onlyIn(later, earlier),
    // What a server that does not start would do under load is unknown, not cured.
    lost: before.starts && !after.starts ? [] : onlyIn(earlier, later),
    causes: findCauses(before, after),
  };
  return { ...summarise(before, after, changes), ...changes };
}
