import { needsAnswer, reportsOf, whyUnplanned } from "@rungs/formats/check";
import type { Severity } from "@rungs/planner/findings";
import { SEVERITY_RANK } from "@rungs/planner/findings";
import { toMarkdown } from "../check-markdown.ts";
import { annotation, summaryOf, terminalLines } from "../check-output.ts";
import type { LaunchReport, LocatedFinding } from "../check-report.ts";
import { launchReport } from "../check-report.ts";
import type { ChoiceFlags } from "../choices.ts";
import { EXIT, exitWith } from "../exit.ts";
import { toSarif } from "../sarif.ts";
import type { Survey } from "../survey.ts";
import { survey } from "../survey.ts";
import { colours, print, printJson } from "../terminal.ts";
import { isFolder, workspaceFor } from "../workspace.ts";

interface CheckFlags extends ChoiceFlags {
  failOn: Severity;
  github?: boolean;
  sarif?: boolean;
  markdown?: boolean;
  passOver?: boolean;
}

function printAnnotations({ results, unreadable }: Survey<LaunchReport>): void {
  for (const { file, findings } of results) for (const finding of findings) print(annotation(file, finding));
  for (const { file, line = 1, message } of unreadable)
    print(annotation(file, { line, severity: "error", title: "Unreadable input", detail: message }));
}

export async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const surveyed = await survey<LaunchReport>(
    paths,
    await workspaceFor(flags),
    async (visit) =>
      reportsOf(visit.checked).map((report) =>
        needsAnswer(report) ? whyUnplanned(report, visit.checked.files.text) : launchReport(visit, report),
      ),
    flags.passOver,
  );
  const { results: deployments, unreadable } = surveyed;
  const fails = ({ severity }: LocatedFinding): boolean => SEVERITY_RANK[severity] <= SEVERITY_RANK[flags.failOn];
  if (deployments.some(({ findings }) => findings.some(fails))) exitWith(EXIT.findings);
  if (flags.json) return printJson({ deployments, unreadable });
  if (flags.sarif) return printJson(toSarif(surveyed));
  if (flags.markdown) return print(...toMarkdown(surveyed));

  for (const report of deployments) print(...terminalLines(report));
  if (flags.github || process.env.GITHUB_ACTIONS === "true") printAnnotations(surveyed);
  if (deployments.length === 0) return;
  if (deployments.some(({ ladder, verdict, observed }) => ladder && verdict.status !== "fails" && !observed))
    print(colours.dim("Rungs does not check that the weights, the cache and the graphs fit in memory."));
  const editable = deployments.filter(({ observed }) => !observed).flatMap((report) => report.findings);
  const how =
    paths.length > 1 || paths.some(isFolder)
      ? "`rungs fix PATH` prints the fixes as a patch"
      : "`rungs fix FILE` prints the file with the fixes";
  const advice = editable.some(({ fix, severity }) => fix && severity !== "note") ? ` ${how}.` : "";
  print(summaryOf(surveyed) + advice);
}
