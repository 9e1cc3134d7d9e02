import { isDeepStrictEqual } from "node:util";
import { applyEdits, count, type Edit } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { diagnose, diagnoseGroup, type Finding, type Fix, fixAll } from "@rungs/planner/findings";
import { type ChoiceFlags, type Supplied, supplied } from "../choices.ts";
import { checkEditable, endsEarly, rewritten } from "../editing.ts";
import { EXIT, exitWith, inFile } from "../exit.ts";
import { nameOf, readSource, type Source } from "../source.ts";
import { deploymentOf, readText, type Subject, subjectsOf } from "../subjects.ts";
import { printJson, warn, write } from "../terminal.ts";
import { writeWhole } from "../write-whole.ts";

interface FixFlags extends ChoiceFlags {
  write?: boolean;
  notes?: boolean;
  ignore?: string[];
}

interface Outcome {
  text: string;
  fixes: (Fix & { line: number })[];
  /** Fixes that could not be written, and errors that no edit cures. */
  left: { line: number; reason: string }[];
  assumed: string[];
  /** Where an edit is not the obvious one. */
  remarks: string[];
}

interface Remedy {
  fixes: Fix[];
  edits: Edit[];
  /** The findings that remain after them. */
  left: Finding[];
}

const MOST_ONE_BY_ONE = 8;

async function fixLaunches(source: Source, given: Supplied, { notes, ignore = [] }: FixFlags): Promise<Outcome> {
  const isWanted = ({ code, severity }: Finding): boolean => (notes || severity !== "note") && !ignore.includes(code);
  const outcome: Outcome = { text: source.text, fixes: [], left: [], assumed: [], remarks: [] };
  let reading = await readText(source, given);
  let subjects = subjectsOf(reading, source, given);

  /** An edit moves the text after it, and can change a variable that a later launch reads. */
  async function accept(text: string): Promise<void> {
    outcome.text = text;
    reading = await readText({ ...source, text }, given);
    subjects = subjectsOf(reading, { ...source, text }, given);
  }

  function report({ line }: Subject, { fixes, left }: Omit<Remedy, "edits">): void {
    const uncured = left.filter((finding) => finding.severity === "error" && isWanted(finding));
    outcome.fixes.push(...fixes.map((each) => ({ ...each, line })));
    outcome.left.push(...uncured.map(({ title, detail }) => ({ line, reason: `${title}. ${detail}` })));
  }

  async function writeOne(subject: Subject, { fixes, edits, left }: Remedy): Promise<void> {
    const { line } = subject;
    report(subject, { fixes: [], left });
    if (edits.length === 0) return;
    const rewrite = rewritten(subject, edits);
    if ("refused" in rewrite) {
      outcome.left.push({ line, reason: `${fixes.map(({ summary }) => summary).join("; ")}. ${rewrite.refused}` });
    } else if (rewrite.text !== outcome.text) {
      if (rewrite.note) outcome.remarks.push(rewrite.note);
      report(subject, { fixes, left: [] });
      await accept(rewrite.text);
    }
  }

  /** All at once where the launches share nothing, as one by one the text is read again for each. */
  async function writeAll(indices: number[], remedyFor: (subject: Subject) => Remedy): Promise<void> {
    const chosen = indices.map((index) => subjects[index] as Subject);
    if (reading.kind === "deployment" && chosen.length > MOST_ONE_BY_ONE && !chosen.some(endsEarly)) {
      const remedies = chosen.map((subject) => ({ subject, ...remedyFor(subject) }));
      const { text, notes, refused } = reading.rewriteTogether(
        new Map(remedies.map(({ subject, edits }) => [subject.launch, edits])),
      );
      if (refused.size === 0) {
        outcome.remarks.push(...notes);
        for (const remedy of remedies) report(remedy.subject, remedy);
        return accept(text);
      }
    }
    for (const index of indices) {
      const subject = subjects[index] as Subject;
      await writeOne(subject, remedyFor(subject));
    }
  }

  outcome.assumed = subjects.flatMap(({ assumed }) => assumed);
  await writeAll([...subjects.keys()], (subject) => {
    const { deployment, fixes, edits } = fixAll(deploymentOf(subject), isWanted);
    return { fixes, edits, left: diagnose(plan(deployment)) };
  });
  // Last, as the fixes of single nodes can themselves make the ladders differ.
  for (const group of new Set(subjects.flatMap(({ launch }) => launch.group ?? []))) {
    const members = [...subjects.entries()].filter(([, { launch }]) => launch.group === group);
    const findings = diagnoseGroup(members.map(([, member]) => plan(deploymentOf(member)))).filter(isWanted);
    const fix = findings[0]?.fix;
    await writeAll(
      members.map(([index]) => index),
      ({ launch: { imported } }) => {
        if (!fix) return { fixes: [], edits: [], left: findings };
        const isSo = isDeepStrictEqual(applyEdits(imported, fix.edits), imported);
        return isSo ? { fixes: [], edits: [], left: [] } : { fixes: [fix], edits: fix.edits, left: [] };
      },
    );
  }
  return { ...outcome, assumed: [...new Set(outcome.assumed)] };
}

export async function fix(file: string, flags: FixFlags): Promise<void> {
  const given = await supplied(flags);
  const name = nameOf(file);
  const outcome = await inFile(name, async () => {
    const source = await readSource(file);
    checkEditable(source, flags.write);
    const fixed = await fixLaunches(source, given, flags);
    if (flags.write && fixed.text !== source.text) await writeWhole(file, source.text, fixed.text);
    return fixed;
  });

  if (outcome.left.length > 0) exitWith(EXIT.findings);
  if (flags.json) return printJson(outcome);
  if (!flags.write) write(outcome.text);
  for (const text of outcome.assumed) warn(`Assumed: ${text}`);
  for (const { line, summary } of outcome.fixes) warn(`${name}:${line}: fixed: ${summary}`);
  for (const text of outcome.remarks) warn(`${name}: ${text}`);
  for (const { line, reason } of outcome.left) warn(`${name}:${line}: not fixed: ${reason}`);
  if (outcome.fixes.length + outcome.left.length === 0) warn(`${name}: no error or warning has a fix to apply.`);
  else if (flags.write && outcome.fixes.length > 0)
    warn(`${name}: wrote ${count(outcome.fixes.length, "fix", "fixes")}.`);
}
