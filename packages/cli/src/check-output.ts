import { count, formatNumber } from "@rungs/planner/deployment";
import { describeLadder } from "@rungs/planner/engines";
import type { Fix, Severity } from "@rungs/planner/findings";
import { CAVEATS, SEVERITY_RANK } from "@rungs/planner/findings";
import type { LaunchReport, LocatedFinding } from "./check-report.ts";
import type { Survey, Unreadable } from "./survey.ts";
import { colours, paragraph, plain } from "./terminal.ts";

const SEVERITY_COLOURS = { error: colours.red, warning: colours.yellow, note: colours.cyan };
const STATUS_COLOURS = {
  fails: colours.red,
  crashes: colours.red,
  degraded: colours.yellow,
  healthy: colours.green,
  unknown: colours.cyan,
};

export function fixWords({ summary, cost }: Fix): string {
  return `Fix: ${summary}. ${cost.summary}`;
}

function findingLines(file: string, { line, severity, code, title, detail, fix, certainty }: LocatedFinding): string[] {
  return [
    "",
    `${plain(file)}:${line}: ${SEVERITY_COLOURS[severity](severity)}: ${colours.bold(plain(title))}${CAVEATS[certainty]} ${colours.dim(`[${code}]`)}`,
    ...(detail ? [paragraph(detail)] : []),
    ...(fix ? [colours.green(paragraph(fixWords(fix)))] : []),
  ];
}

function observedLines({ observed = [] }: LaunchReport): string[] {
  const lines = observed.map(({ label, predicted, observed: logged, agrees }) =>
    agrees
      ? paragraph(`${label}: ${logged} (as predicted)`)
      : colours.yellow(paragraph(`${label}: ${logged} (DIFFERS from the prediction: ${predicted})`)),
  );
  return lines.length === 0 ? [] : ["", ...lines];
}

export function terminalLines(report: LaunchReport): string[] {
  const { file, line, label, verdict, ladder = [], findings } = report;
  const subject = [label, report.model, report.engine, report.device].filter(Boolean).join(" · ");
  // The figures of these are the reason, which their finding gives too.
  const isReason = findings.some(({ code }) => code === "command-rejected" || code === "out-of-scope");
  const figures = [
    ...(isReason ? [] : verdict.figures),
    ...(ladder.length > 0 ? [`ladder ${describeLadder({ ...report, ladder }, 12)}`] : []),
  ].join(" · ");
  return [
    `${plain(file)}:${line}: ${colours.bold(STATUS_COLOURS[verdict.status](plain(verdict.headline)))}`,
    ...[subject, figures].filter(Boolean).map((text) => paragraph(text)),
    ...(report.read.length > 0 ? [colours.dim(paragraph(`Also read: ${report.read.join(", ")}`))] : []),
    ...report.assumed.map((text) => colours.dim(paragraph(`Assumed: ${text}`))),
    ...report.unmodelled.map((text) => colours.dim(paragraph(`Not modelled: ${text}`))),
    ...observedLines(report),
    ...findings.flatMap((finding) => findingLines(file, finding)),
    "",
  ];
}

export const SEVERITIES: readonly Severity[] = Object.keys(SEVERITY_RANK) as Severity[];

export function unreadableWords(unreadable: readonly Unreadable[]): string {
  return unreadable.length > 0 ? ` ${formatNumber(unreadable.length)} could not be read.` : "";
}

/** "40 deployments: 1 error, 3 warnings, 0 notes." */
export function summaryOf({ results, unreadable }: Survey<LaunchReport>): string {
  const findings = results.flatMap((report) => report.findings);
  const totals = SEVERITIES.map((level) => count(findings.filter(({ severity }) => severity === level).length, level));
  return `${count(results.length, "deployment")}: ${totals.join(", ")}.${unreadableWords(unreadable)}`;
}

/** A GitHub Actions workflow command, which shows the finding on its line of the pull request. */
export function annotation(
  file: string,
  finding: Pick<LocatedFinding, "line" | "severity" | "title" | "detail" | "fix"> & { code?: string },
): string {
  const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const property = (text: string): string => escaped(plain(text), /[%:,]/g);
  const { line, severity, code, title, detail, fix } = finding;
  const message = [detail || title, ...(fix ? [fixWords(fix)] : [])].map(plain).join("\n");
  const heading = code === undefined ? title : `${title} [${code}]`;
  return `::${severity === "note" ? "notice" : severity} file=${property(file)},line=${line},title=${property(heading)}::${escaped(message, /[%\r\n]/g)}`;
}
