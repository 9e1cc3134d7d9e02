import { type CheckChoices, reportsOf } from "@rungs/formats/check";
import { count, InputError } from "@rungs/planner/deployment";
import type { Severity } from "@rungs/planner/findings";
import { annotation, terminalLines } from "../check-output.ts";
import { type LaunchReport, launchReport } from "../check-report.ts";
import { checkSource, needsAnswer, whyUnplanned } from "../checked.ts";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { EXIT, exitWith, inFile, located, reportBadInput } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { colours, print, printJson } from "../terminal.ts";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

interface CheckFlags extends ChoiceFlags {
  failOn: Severity;

  github?: boolean;
}

interface Unreadable {
  file: string;
  line?: number;
  message: string;
}

/** One file or launch that cannot be read does not keep the others from being checked. */
async function checkFile(file: string, given: CheckChoices): Promise<(LaunchReport | Unreadable)[]> {
  const name = nameOf(file);
  const unreadable = (error: unknown): Unreadable => {
    const { line, message } = reportBadInput(error);
    return { file: name, line, message };
  };
  try {
    const results = await inFile(name, async () => {
      const source = await readSource(file);
      return reportsOf(await checkSource(source, given)).map((report) =>
        needsAnswer(report) ? whyUnplanned(report, source.text) : launchReport(source, report),
      );
    });
    return results.map((result) => (result instanceof InputError ? unreadable(located(name, result)) : result));
  } catch (error) {
    return [unreadable(error)];
  }
}

export async function check(files: string[], flags: CheckFlags): Promise<void> {
  const given = await supplied(flags);
  const results: (LaunchReport | Unreadable)[] = [];
  for (const file of files) results.push(...(await checkFile(file, given)));

  const unreadable = results.filter((result) => "message" in result);
  const deployments = results.filter((result) => "verdict" in result);
  const findings = deployments.flatMap((report) => report.findings);
  if (findings.some(({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(flags.failOn)))
    exitWith(EXIT.findings);

  if (flags.json) return printJson({ deployments, unreadable });
  for (const report of deployments) print(...terminalLines(report));
  if (flags.github || process.env.GITHUB_ACTIONS === "true") {
    for (const { file, findings: own } of deployments) for (const finding of own) print(annotation(file, finding));
    for (const { file, line = 1, message } of unreadable)
      print(annotation(file, { line, severity: "error", title: "Unreadable input", detail: message }));
  }
  if (deployments.length === 0) return;
  if (deployments.some(({ ladder, verdict, observed }) => ladder && verdict.status !== "fails" && !observed))
    print(colours.dim("Rungs does not check that the weights, the cache and the graphs fit in memory."));
  const totals = SEVERITIES.map((severity) =>
    count(findings.filter((finding) => finding.severity === severity).length, severity),
  );
  const editable = deployments.filter(({ observed }) => !observed).flatMap((report) => report.findings);
  const advice = editable.some(({ fix, severity }) => fix && severity !== "note")
    ? " `rungs fix FILE` prints the file with the fixes."
    : "";
  print(`${count(deployments.length, "deployment")}: ${totals.join(", ")}.${advice}`);
}
