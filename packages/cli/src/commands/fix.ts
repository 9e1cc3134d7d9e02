import { isUtf8 } from "node:buffer";
import { count, type Edit, InputError } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { diagnose, diagnoseGroup, type Finding, type Fix, fixAll } from "@rungs/planner/findings";
import writeFileAtomic from "write-file-atomic";
import { type ChoiceFlags, type Supplied, supplied } from "../choices.ts";
import { EXIT, exitWith, inFile } from "../exit.ts";
import { nameOf, readSource, type Source } from "../source.ts";
import { deploymentOf, readSubjects, type Subject } from "../subjects.ts";
import { printJson, warn } from "../terminal.ts";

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

async function fixLaunches(source: Source, given: Supplied, { notes, ignore = [] }: FixFlags): Promise<Outcome> {
  const isWanted = ({ code, severity }: Finding): boolean => (notes || severity !== "note") && !ignore.includes(code);
  const outcome: Outcome = { text: source.text, fixes: [], left: [], assumed: [], remarks: [] };
  let subjects = await readSubjects(source, given);

  async function write(index: number, fixes: Fix[], edits: Edit[]): Promise<void> {
    const { line, launch } = subjects[index] as Subject;
    // The options that were cut off may be the cure already.
    if (launch.imported.problems?.includes("command-ends-early")) {
      outcome.left.push({
        line,
        reason:
          "The command ends before its last options, at a comment, a blank line or a lost backslash. Mend that first.",
      });
      return;
    }
    const rewrite = launch.rewrite(edits);
    if ("refused" in rewrite) {
      outcome.left.push({ line, reason: `${fixes.map(({ summary }) => summary).join("; ")}. ${rewrite.refused}` });
      return;
    }
    if (rewrite.text === outcome.text) return;
    outcome.text = rewrite.text;
    if (rewrite.note) outcome.remarks.push(rewrite.note);
    outcome.fixes.push(...fixes.map((each) => ({ ...each, line })));
    // An edit moves the text after it, and can change a variable that a later launch reads.
    subjects = await readSubjects({ ...source, text: rewrite.text }, given);
  }

  function leave({ line }: Subject, findings: Finding[]): void {
    const uncured = findings.filter((finding) => finding.severity === "error" && isWanted(finding));
    outcome.left.push(...uncured.map(({ title, detail }) => ({ line, reason: `${title}. ${detail}` })));
  }

  for (const index of subjects.keys()) {
    const subject = subjects[index] as Subject;
    const { deployment, fixes, edits } = fixAll(deploymentOf(subject), isWanted);
    outcome.assumed.push(...subject.assumed);
    leave(subject, diagnose(plan(deployment)));
    if (edits.length > 0) await write(index, fixes, edits);
  }
  // Last, as the fixes of single nodes can themselves make the ladders differ.
  for (const group of new Set(subjects.flatMap(({ launch }) => launch.group ?? []))) {
    const members = [...subjects.entries()].filter(([, { launch }]) => launch.group === group);
    const findings = diagnoseGroup(members.map(([, member]) => plan(deploymentOf(member)))).filter(isWanted);
    const fix = findings[0]?.fix;
    for (const [index, member] of members) {
      if (fix) await write(index, [fix], fix.edits);
      else leave(member, findings);
    }
  }
  return { ...outcome, assumed: [...new Set(outcome.assumed)] };
}

export async function fix(file: string, flags: FixFlags): Promise<void> {
  const given = await supplied(flags);
  const name = nameOf(file);
  const outcome = await inFile(name, async () => {
    const source = await readSource(file);
    if (flags.write && source.path === undefined)
      throw new InputError("--write needs a file. Without it, the result is printed.");
    if (source.bytes && !isUtf8(source.bytes))
      throw new InputError("This is not UTF-8, so it cannot be handed back unchanged. Save it as UTF-8.");
    const fixed = await fixLaunches(source, given, flags);
    if (flags.write && fixed.text !== source.text) await writeFileAtomic(file, fixed.text);
    return fixed;
  });

  if (outcome.left.length > 0) exitWith(EXIT.findings);
  if (flags.json) return printJson(outcome);
  if (!flags.write) process.stdout.write(outcome.text);
  for (const text of outcome.assumed) warn(`Assumed: ${text}`);
  for (const { line, summary } of outcome.fixes) warn(`${name}:${line}: fixed: ${summary}`);
  for (const text of outcome.remarks) warn(`${name}: ${text}`);
  for (const { line, reason } of outcome.left) warn(`${name}:${line}: not fixed: ${reason}`);
  if (outcome.fixes.length + outcome.left.length === 0) warn(`${name}: no error or warning has a fix to apply.`);
  else if (flags.write && outcome.fixes.length > 0)
    warn(`${name}: wrote ${count(outcome.fixes.length, "fix", "fixes")}.`);
}
