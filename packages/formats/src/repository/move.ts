import { changedFindings, type FindingChanges, type Side, sideFrom } from "@rungs/planner/compare";
import { count, formatNumber } from "@rungs/planner/deployment";
import type { Reach } from "@rungs/planner/engines";
import { decodeReach, findRelease } from "@rungs/planner/engines";
import { check, reportsOf } from "../check/check.ts";
import type { Checked, Report } from "../check/types.ts";
import { graphsOf } from "../check/upgrade.ts";
import type { SpeltEngine } from "../resolve/spellings.ts";

const CHANGES = ["worse", "changed", "better", "same"] as const;

/** What becomes of one launch on another release. */
export interface Move extends FindingChanges {
  change: (typeof CHANGES)[number];
  before: Report;
  /** Absent where the release is of another platform, so that the launch stays where it is. */
  after?: Report;
  /** What is not the same, beyond the findings. */
  differences: string[];
}

/** The release as it is meant for a launch. A bare version is that of the launch's own platform. */
export function targetFor({ deployment }: Report, spelt: SpeltEngine): string | undefined {
  const platform = deployment && findRelease(deployment.engine).platform;
  const release = spelt.releases.find((each) => each.platform === platform);
  return release && (spelt.platform ? spelt.text : `${release.family}@${spelt.version}`);
}

export function checkOn({ files, choices }: Checked, engine: string): Promise<Checked> {
  return check(files, { ...choices, engine });
}

function sideOf({ plan, findings }: Report): Side {
  return sideFrom(plan?.starts === true, findings, () => findings);
}

function reachOf({ plan }: Report): Reach | undefined {
  return plan?.starts ? decodeReach(plan) : undefined;
}

/** How many decoding requests stay on a full graph, or infinity where all do. */
function coverOf(report: Report): number {
  const reached = reachOf(report)?.full.unbroken ?? 0;
  return reached >= (report.plan?.facts.max_decodes ?? 1) ? Number.POSITIVE_INFINITY : reached;
}

function differencesOf(before: Report, after: Report): string[] {
  const [old, now] = [before, after].map((report) => {
    const { plan } = report;
    if (!plan?.starts) return undefined;
    const reach = `full graphs to ${formatNumber(reachOf(report)?.full.largest ?? 0)}`;
    return [reach, plan.mode, `runner ${plan.runner}`, plan.attention_backend, count(plan.graph_count, "graph")];
  });
  const changed = old?.flatMap((figure, at) =>
    figure && now?.[at] && figure !== now[at] ? `${figure} → ${now[at]}` : [],
  );
  return changed ?? [];
}

function changeOf(before: Report, after: Report, { gained, lost }: FindingChanges): Move["change"] {
  for (const severity of ["error", "warning"]) {
    if (gained.some((finding) => finding.severity === severity)) return "worse";
    if (lost.some((finding) => finding.severity === severity)) return "better";
  }
  if (!before.plan?.starts || !after.plan?.starts) return "same";
  if (coverOf(after) !== coverOf(before)) return coverOf(after) < coverOf(before) ? "worse" : "better";
  const [old, now] = [before, after].map((report) => graphsOf({ plan: report.plan, reach: reachOf(report) }));
  return old === now && gained.length + lost.length === 0 ? "same" : "changed";
}

/** Judges each launch of a text on its own release and on another. */
export async function movesOf(checked: Checked, to: SpeltEngine): Promise<Move[]> {
  const moved = new Map<string, Checked>();
  const moves: Move[] = [];
  for (const before of reportsOf(checked)) {
    const target = targetFor(before, to);
    if (target && !moved.has(target)) moved.set(target, await checkOn(checked, target));
    const there = moved.get(target ?? "");
    const after = there?.launches.length === checked.launches.length ? there.reportOf(before.index) : undefined;
    const changes = after ? changedFindings(sideOf(before), sideOf(after)) : { gained: [], lost: [] };
    const change = after ? changeOf(before, after, changes) : "same";
    moves.push({ ...changes, change, before, after, differences: after ? differencesOf(before, after) : [] });
  }
  return moves;
}

export function worstFirst(one: Pick<Move, "change" | "gained">, other: Pick<Move, "change" | "gained">): number {
  const rank = ({ change, gained }: typeof one): number =>
    gained.some(({ severity }) => severity === "error") ? -1 : CHANGES.indexOf(change);
  return rank(one) - rank(other);
}
