import { reportsOf, type UpgradeOutcome, upgradeOutcomes, upgradeQuestion } from "@rungs/formats/check";
import type { SpeltEngine } from "@rungs/formats/resolve";
import { describeFullReach, type ReleaseRow, releaseRows } from "@rungs/planner/compare";
import { count, type Deployment, InputError } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import { CAVEATS, type Finding } from "@rungs/planner/findings";
import { planOf } from "../checked.ts";
import type { ChoiceFlags } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { colours, paragraph, plain, print, printJson } from "../terminal.ts";
import { isFolder, workspaceFor } from "../workspace.ts";
import { compareTo } from "./compare-to.ts";

function findingLine(
  lead: string,
  { severity, title, certainty }: Pick<Finding, "severity" | "title" | "certainty">,
): string {
  return `${lead}${severity}: ${title}${CAVEATS[certainty]}`;
}

function summaryOf({ plan, verdict, reach, shares }: UpgradeOutcome): string {
  if (shares === "everything") return "same as now";
  if (verdict.status === "fails") return "does not start";
  if (!plan?.starts) return "may not start";
  return [plan.mode, count(plan.graph_count, "graph"), describeFullReach(reach?.full)].filter(Boolean).join(", ");
}

function cellLines(outcome: UpgradeOutcome, now: Deployment): string[] {
  const { engine, device, plan, worst, gained, lost, shares } = outcome;
  const isNow = engine === now.engine && device === now.device;
  const isWorstUntold = worst && !shares && !gained.some(({ code }) => code === worst.code);
  const remarks = [isNow && "now", plan?.unmodelled.length && "partly modelled"].filter(Boolean);
  return [
    summaryOf(outcome) + (remarks.length > 0 ? ` (${remarks.join(", ")})` : ""),
    ...(isWorstUntold ? [findingLine("", worst)] : []),
    ...gained.map((finding) => findingLine("new ", finding)),
    ...lost.map((finding) => findingLine("cured ", finding)),
  ];
}

/** A terminal has no room for a column a device, so those that read the same share their lines. */
function releaseLines(
  { label, shown: { id: engine } }: ReleaseRow,
  outcomes: readonly UpgradeOutcome[],
  now: Deployment,
): string[] {
  const alike = new Map<string, { devices: string[]; lines: string[] }>();
  for (const outcome of outcomes.filter((each) => each.engine === engine)) {
    const lines = cellLines(outcome, now);
    const { devices = [] } = alike.get(lines.join()) ?? {};
    alike.set(lines.join(), { devices: [...devices, outcome.device], lines });
  }
  return [
    "",
    `${colours.bold(label)} ${colours.dim(`[${engine}]`)}`,
    ...[...alike.values()].flatMap(({ devices, lines: [summary, ...findings] }) => [
      paragraph(`${devices.join(", ")}: ${summary}`),
      ...findings.map((text) => paragraph(text, 4)),
    ]),
  ];
}

function cellJson({ plan, likeness: _, ...outcome }: UpgradeOutcome): object {
  const started = plan?.starts && { mode: plan.mode, ladder: plan.ladder, graph_count: plan.graph_count };
  return {
    ...outcome,
    starts: Boolean(started),
    ...started,
    unmodelled: plan?.unmodelled.map(({ message }) => message) ?? [],
  };
}

export async function compare(paths: string[], flags: ChoiceFlags & { to?: SpeltEngine }): Promise<void> {
  if (flags.to) return compareTo(paths, flags.to, flags);
  const [file = ""] = paths;
  if (paths.length > 1 || isFolder(file))
    throw new InputError("For a folder or several files, name the release to compare with: --to RELEASE.");
  const workspace = await workspaceFor(flags);
  const name = nameOf(file);
  const results = await inFile(name, async () => {
    const checked = await workspace.check(await readSource(file));
    return reportsOf(checked).map((report) => {
      const now = planOf(report, checked).deployment;
      return { report, now, outcomes: upgradeOutcomes(upgradeQuestion(report, now)) };
    });
  });
  if (flags.json) {
    const deployments = results.map(({ report: { line, launch, assumed }, now: { engine, device }, outcomes }) => {
      return { line, label: launch.label, engine, device, assumed, outcomes: outcomes.map(cellJson) };
    });
    return printJson({ deployments });
  }
  for (const { report, now, outcomes } of results) {
    print(
      `${plain(name)}:${report.line}: ${colours.bold(`What changes from ${findRelease(now.engine).label} on ${now.device}`)}`,
      ...report.assumed.map((text) => colours.dim(paragraph(`Assumed: ${text}`))),
      ...releaseRows(outcomes, now.engine).flatMap((row) => releaseLines(row, outcomes, now)),
      "",
    );
  }
}
