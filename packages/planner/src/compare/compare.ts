import { count } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import { type Cause, findCauses } from "./causes.ts";
import { changedFigures, type FigureChange } from "./figures.ts";
import { changedFindings, type FindingChanges, sideOf } from "./findings.ts";
import { changedSettings, type SettingChange } from "./settings.ts";

export interface Comparison extends FindingChanges {
  /** One sentence on what matters most. */
  headline: string;
  trend: FigureChange["trend"];
  settings: SettingChange[];
  figures: FigureChange[];
  /** Absent unless both start. */
  rungs?: { added: number[]; removed: number[] };
  causes: Cause[];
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
  const both = before.starts && after.starts;
  const changes = {
    settings: changedSettings(before.deployment, after.deployment),
    figures: changedFigures(before, after),
    rungs: both
      ? { added: sizesOnlyIn(after.ladder, before.ladder), removed: sizesOnlyIn(before.ladder, after.ladder) }
      : undefined,
    ...changedFindings(sideOf(before), sideOf(after)),
    causes: findCauses(before, after),
  };
  return { ...summarise(before, after, changes), ...changes };
}
