import { applyEdits, type Edit, withoutFullStop } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import { type Finding, type Fix, fixAll } from "@rungs/planner/findings";
import type { EditedFiles } from "../launch/beside.ts";
import { withEdited } from "../launch/beside.ts";
import { checkNow } from "./check.ts";
import { mendQuotes, QUOTES_MENDED } from "./mend-quotes.ts";
import type { Checked, Report } from "./types.ts";
import { doubtAboutEdits, doubtAboutFix, doubtAboutText } from "./unattended.ts";

export interface FixOptions {
  isWanted(finding: Finding, report: Report): boolean;
  /** The operator sees the result and can undo it, so a fix need only be right for what is shown. */
  isWatched?: boolean;
  /** The places of the launches to fix. All of them, if absent. */
  only?: readonly number[];
}

export interface FixOutcome {
  text: string;
  /** The files beside it that hold a value which had to change. */
  edited?: EditedFiles;
  fixes: (Fix & { line: number })[];
  /** Fixes that could not be written, and errors that no edit cures. */
  left: { line: number; reason: string }[];
  /** Where an edit is not the obvious one. */
  remarks: string[];
}

interface Cure {
  report: Report;
  fixes: Fix[];
  edits: Edit[];
  /** Why other fixes are withheld. */
  doubts: string[];
}

const IS_LOG =
  "A log cannot be edited. Give the script that starts the server, or make a command of the log: rungs link LOG | rungs fix -";
const WITH_GROUP = "Another node of its data-parallel group cannot take its fix, and they must agree.";

/** Why a launch's text may not be edited with nobody watching. */
export function obstacleTo(report: Report, { choices }: Checked): string | undefined {
  return report.launch.imported.observed ? IS_LOG : doubtAboutText(report, Boolean(choices.values?.length));
}

function ownCure(report: Report, { isWanted, isWatched }: FixOptions): Cure {
  if (!report.plan) return { report, fixes: [], edits: [], doubts: [] };
  const withheld = new Map<string, string>();
  let latest: Plan | undefined;
  const { fixes, edits } = fixAll(report.plan.deployment, (finding, plan) => {
    if (plan !== latest) withheld.clear();
    latest = plan;
    if (!isWanted(finding, report) || report.ignored.includes(finding.code)) return false;
    const doubt = !isWatched && doubtAboutFix(finding, plan, report.candidates);
    if (doubt) withheld.set(JSON.stringify(finding.fix.edits), `${finding.fix.summary}. ${doubt}`);
    return !doubt;
  });
  for (const fix of fixes) withheld.delete(JSON.stringify(fix.edits));
  return { report, fixes, edits, doubts: [...withheld.values()] };
}

function groupCure(report: Report, { isWanted, isWatched }: FixOptions): Cure {
  const nothing = { report, fixes: [], edits: [], doubts: [] };
  const fix = report.findings.find((finding) => finding.fix?.everyNode && isWanted(finding, report))?.fix;
  const { imported } = report.launch;
  if (!fix || !report.plan || JSON.stringify(applyEdits(imported, fix.edits)) === JSON.stringify(imported))
    return nothing;
  const doubt = !isWatched && doubtAboutEdits(fix.edits, report.plan, report.candidates);
  return doubt ? { ...nothing, doubts: [`${fix.summary}. ${doubt}`] } : { ...nothing, fixes: [fix], edits: fix.edits };
}

/** A group gets all of its nodes' edits or none, as half a fix would leave them with different ladders. */
function write(checked: Checked, cures: readonly Cure[], { isWatched }: FixOptions, outcome: FixOutcome): Checked {
  const due = cures.filter(({ edits }) => edits.length > 0);
  const obstacles = new Map<Cure, string>();
  for (const cure of due) {
    const obstacle = !isWatched && obstacleTo(cure.report, checked);
    if (obstacle) obstacles.set(cure, obstacle);
  }
  for (;;) {
    const stuck = new Set([...obstacles.keys()].flatMap(({ report }) => report.launch.group ?? []));
    const going = due.filter((cure) => !obstacles.has(cure) && !stuck.has(cure.report.launch.group ?? 0));
    const { text, edited, notes, refused } = checked.rewriteTogether(
      new Map(going.map(({ report, edits }) => [report.launch, edits])),
    );
    for (const cure of going) {
      const why = refused.get(cure.report.launch);
      if (why !== undefined) obstacles.set(cure, why);
    }
    if ([...refused.keys()].some(({ group }) => group !== undefined && !stuck.has(group))) continue;
    const written = new Set(going.filter((cure) => !obstacles.has(cure)));
    for (const cure of cures) {
      const { report, fixes, doubts } = cure;
      const { line } = report;
      const unwritten = `${fixes.map(({ summary }) => summary).join("; ")}. ${obstacles.get(cure) ?? WITH_GROUP}`;
      if (written.has(cure)) outcome.fixes.push(...fixes.map((fix) => ({ ...fix, line })));
      else if (cure.edits.length > 0) outcome.left.push({ line, reason: unwritten });
      outcome.left.push(...doubts.map((reason) => ({ line, reason })));
    }
    outcome.remarks.push(...new Set(notes));
    outcome.text = text;
    if (edited) outcome.edited = { ...outcome.edited, ...edited };
    if (text === checked.files.text && !edited) return checked;
    return checkNow({ ...checked.files, text, beside: withEdited(checked.files.beside, edited) }, checked.choices);
  }
}

/** A fix of how the command is written, which captures nothing more. */
export function wordingFix(summary: string, why: string, edits: Edit[] = []): Fix {
  return { summary, edits, cost: { graphs: 0, seconds: { low: 0, high: 0, basis: "reports" }, summary: why } };
}

/** The one way from reports to fixed text. */
export function fixText(checked: Checked, options: FixOptions): FixOutcome {
  const outcome: FixOutcome = { text: checked.files.text, fixes: [], left: [], remarks: [] };
  const chosen = ({ launches, reportOf }: Checked): Report[] =>
    (options.only ?? [...launches.keys()]).filter((index) => index < launches.length).map(reportOf);
  let quoted = checked;
  for (const { index, line } of chosen(checked)) {
    const text = mendQuotes(quoted, index);
    if (text === undefined) continue;
    quoted = checkNow({ ...checked.files, text }, checked.choices);
    outcome.fixes.push({ ...wordingFix(QUOTES_MENDED, "The options stay as they were meant."), line });
  }
  const single = write(
    quoted,
    chosen(quoted).map((report) => ownCure(report, options)),
    options,
    outcome,
  );
  // Last, as the fixes of single nodes can themselves make the ladders differ.
  const whole = write(
    single,
    chosen(single).map((report) => groupCure(report, options)),
    options,
    outcome,
  );
  for (const report of chosen(whole)) {
    const { line, findings } = report;
    const uncured = findings.filter(
      (finding) => finding.severity === "error" && !finding.fix && options.isWanted(finding, report),
    );
    outcome.left.push(
      ...uncured.map(({ title, detail }) => ({ line, reason: `${withoutFullStop(title)}. ${detail}`.trim() })),
    );
  }
  return outcome;
}
