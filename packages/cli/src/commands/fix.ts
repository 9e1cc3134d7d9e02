import { fixText, reportsOf } from "@rungs/formats/check";
import { count } from "@rungs/planner/deployment";
import type { Finding } from "@rungs/planner/findings";
import { assumedIn, checkSource, needsAnswer, whyUnplanned } from "../checked.ts";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { EXIT, exitWith, inFile } from "../exit.ts";
import { checkEditable, nameOf, readSource } from "../source.ts";
import { printJson, warn, write } from "../terminal.ts";
import { writeWhole } from "../write-whole.ts";

interface FixFlags extends ChoiceFlags {
  write?: boolean;
  notes?: boolean;
}

export async function fix(file: string, flags: FixFlags): Promise<void> {
  const given = await supplied(flags);
  const name = nameOf(file);
  const outcome = await inFile(name, async () => {
    const source = await readSource(file);
    checkEditable(source, flags.write);
    const checked = await checkSource(source, given);
    const reports = reportsOf(checked);
    const open = reports.find((report) => needsAnswer(report) || report.refusal !== undefined);
    if (open) throw whyUnplanned(open, source.text);
    const isWanted = ({ code, severity }: Finding): boolean =>
      (flags.notes || severity !== "note") && !flags.ignore?.includes(code);
    const fixed = { ...fixText(checked, { isWanted }), assumed: [...new Set(reports.flatMap(assumedIn))] };
    if (flags.write && fixed.text !== source.text) await writeWhole(file, source.text, fixed.text);
    return fixed;
  });

  if (outcome.left.length > 0) exitWith(EXIT.findings);
  if (flags.json) return printJson(outcome);
  if (!flags.write) write(outcome.text);
  for (const text of outcome.assumed) warn(`Assumed: ${text}`);
  for (const { line, summary, cost } of outcome.fixes) warn(`${name}:${line}: fixed: ${summary}. ${cost.summary}`);
  for (const text of outcome.remarks) warn(`${name}: ${text}`);
  for (const { line, reason } of outcome.left) warn(`${name}:${line}: not fixed: ${reason}`);
  if (outcome.fixes.length + outcome.left.length === 0) warn(`${name}: no error or warning has a fix to apply.`);
  else if (flags.write && outcome.fixes.length > 0)
    warn(`${name}: wrote ${count(outcome.fixes.length, "fix", "fixes")}.`);
}
