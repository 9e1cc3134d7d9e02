import { readFileSync } from "node:fs";
import {
  type Checked,
  type FixOutcome,
  fixText,
  mendQuotes,
  needsAnswer,
  reportsOf,
  whyUnplanned,
} from "@rungs/formats/check";
import { changesOf, type FileChange, fixFiles, fixForMove, type Repository, toPatch } from "@rungs/formats/repository";
import type { SpeltEngine } from "@rungs/formats/resolve";
import { count, InputError } from "@rungs/planner/deployment";
import type { ChoiceFlags } from "../choices.ts";
import { fromHere } from "../disk.ts";
import { EXIT, exitWith, inFile, reportBadInput } from "../exit.ts";
import { checkEditable } from "../source.ts";
import type { Visit } from "../survey.ts";
import { survey } from "../survey.ts";
import { printJson, warn, write } from "../terminal.ts";
import { isFolder, shownPath, type Workspace, workspaceFor } from "../workspace.ts";
import { writeWhole } from "../write-whole.ts";

interface FixFlags extends ChoiceFlags {
  write?: boolean;
  notes?: boolean;
  to?: SpeltEngine;
}

type Fixed = FixOutcome & { file: string; assumed: string[] };
type Target = Pick<Visit, "file" | "place" | "source"> & { text: string; assumed: string[] };

function fixOne(checked: Checked, { to, notes }: FixFlags): Promise<FixOutcome> {
  if (to) return fixForMove(checked, to, notes);
  return Promise.resolve(fixText(checked, { isWanted: ({ severity }) => notes || severity !== "note" }));
}

/** A file that is asked for alone is refused whole. In a folder, one launch that is not understood leaves the others their fixes. */
function targetOf({ file, place, source, checked }: Visit, flags: FixFlags, isAlone: boolean): (Target | InputError)[] {
  const { text } = checked.files;
  if (source?.link && !isAlone) throw new InputError("A link has no file to patch. Give it alone.");
  checkEditable(source ?? { name: file, text, path: file, bytes: readFileSync(file) }, flags.write);
  const reports = reportsOf(checked);
  const open = reports.filter(
    (report) =>
      needsAnswer(report) ||
      (isAlone && !flags.to && report.refusal !== undefined && !mendQuotes(checked, report.index)),
  );
  const errors = open.map((report) => whyUnplanned(report, text));
  if (isAlone && errors[0]) throw errors[0];
  return [...errors, { file, place, source, text, assumed: [...new Set(reports.flatMap(({ assumed }) => assumed))] }];
}

async function fixTargets(
  targets: readonly Target[],
  workspace: Workspace,
  flags: FixFlags,
): Promise<{ fixed: Fixed[]; changes: FileChange[] }> {
  const fixed: Fixed[] = [];
  const changes: FileChange[] = [];
  for (const { file, assumed, source, place } of targets)
    if (source && !place) fixed.push({ ...(await fixOne(await workspace.check(source), flags)), file, assumed });
  for (const repository of new Set<Repository>(targets.flatMap(({ place }) => place?.repository ?? []))) {
    const own = new Map(
      targets.flatMap((target) => (target.place?.repository === repository ? [[target.place.path, target]] : [])),
    );
    const texts = new Map(Array.from(own, ([path, { text }]) => [path, text]));
    // What is printed must not show the other lines of a file beside the launch, which may hold keys.
    const outcomes = await fixFiles(repository, texts, (checked) => fixOne(checked, flags), flags.write === true);
    const nameOf = (path: string): string => own.get(path)?.file ?? shownPath({ repository, path });
    changes.push(...changesOf(outcomes, repository.tree).map((change) => ({ ...change, path: nameOf(change.path) })));
    for (const { path, before: _, edited = {}, ...outcome } of outcomes) {
      const beside = Object.keys(edited).map((each) => `The value is changed where it stands, in ${nameOf(each)}.`);
      fixed.push({
        ...outcome,
        remarks: [...outcome.remarks, ...beside],
        file: nameOf(path),
        assumed: own.get(path)?.assumed ?? [],
      });
    }
  }
  return { fixed, changes };
}

function tell({ file, fixes, remarks, left }: Fixed): void {
  for (const { line, summary, cost } of fixes) warn(`${file}:${line}: fixed: ${summary}. ${cost.summary}`);
  for (const text of remarks) warn(`${file}: ${text}`);
  for (const { line, reason } of left) warn(`${file}:${line}: not fixed: ${reason}`);
}

export async function fix(paths: string[], flags: FixFlags): Promise<void> {
  const workspace = await workspaceFor(flags);
  const isAlone = paths.length === 1 && !paths.some(isFolder);
  const { results: targets, unreadable } = await survey<Target>(paths, workspace, async (visit) =>
    targetOf(visit, flags, isAlone),
  );
  const { fixed, changes } = await fixTargets(targets, workspace, flags);
  let written = 0;
  for (const { path, before, text } of flags.write ? changes : []) {
    await inFile(path, () => writeWhole(path, before, text)).then(() => written++, reportBadInput);
  }
  const isUnwritten = flags.write && written < changes.length;
  if (fixed.some(({ left }) => left.length > 0)) exitWith(EXIT.findings);
  const [only] = fixed;
  if (isAlone && (!only || isUnwritten)) return;
  if (flags.json) return printJson(isAlone ? only : { files: fixed, unreadable });

  const patched = changes.map((change) => ({ ...change, path: fromHere(change.path) }));
  if (!flags.write) write(isAlone && only ? only.text : toPatch(patched));
  const told = fixed.filter(({ fixes }) => isAlone || fixes.length > 0);
  for (const text of new Set(told.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  fixed.forEach(tell);
  const made = fixed.flatMap(({ fixes }) => fixes).length;
  const left = fixed.flatMap((each) => each.left).length;
  const subject = isAlone ? only?.file : count(fixed.length, "file");
  const fixes = count(made, "fix", "fixes");
  if (made + left === 0)
    warn(`${subject}: ${flags.to ? "the move needs no edit" : "no error or warning has a fix to apply"}.`);
  else if (isUnwritten) warn(`${subject}: only ${written} of ${count(changes.length, "change")} could be written.`);
  else if (!isAlone)
    warn(`${subject}: ${flags.write ? `wrote ${fixes}` : `the patch has ${fixes}`}, and ${left} left.`);
  else if (flags.write && made > 0) warn(`${subject}: wrote ${fixes}.`);
}
