import { STATUS_ORDER } from "@rungs/formats/check";
import { markdownText } from "@rungs/formats/export";
import { formatNumber, withoutFullStop } from "@rungs/planner/deployment";
import { CAVEATS } from "@rungs/planner/findings";
import { fixWords, summaryOf } from "./check-output.ts";
import type { LaunchReport } from "./check-report.ts";
import type { Survey } from "./survey.ts";
import { plain } from "./terminal.ts";

const MARKS = { fails: "❌", crashes: "❌", degraded: "⚠️", healthy: "✅", unknown: "❔" };
/** GitHub takes a comment of at most 65,536 characters. */
const MOST_CHARACTERS = 60_000;

function markdownOf(text: string): string {
  return markdownText(plain(text));
}

function placeOf({ file, line }: { file: string; line?: number }): string {
  return markdownOf(line === undefined ? file : `${file}:${line}`);
}

function rowOf(report: LaunchReport): string {
  const { verdict, model, engine, device, assumed } = report;
  const subject = markdownOf([model, engine?.replace("@", " "), device].filter(Boolean).join(" · "));
  // A warning about the text leaves the verdict as it is, but must not stand under a tick.
  const isWarned = verdict.status === "healthy" && report.findings.some(({ severity }) => severity !== "note");
  const cells = [
    placeOf(report),
    subject + (assumed.length > 0 ? " (in part assumed)" : ""),
    `${MARKS[isWarned ? "degraded" : verdict.status]} ${markdownOf(verdict.headline)}`,
  ];
  return `| ${cells.join(" | ")} |`;
}

function findingItems({ file, findings }: LaunchReport): string[] {
  return findings
    .filter(({ severity }) => severity !== "note")
    .map(({ line, severity, code, title, detail, fix, certainty }) => {
      const words = markdownOf([detail, fix && fixWords(fix)].filter(Boolean).join(" "));
      return `- ${placeOf({ file, line })}, ${severity} \`${code}\`: **${markdownOf(withoutFullStop(title))}**${CAVEATS[certainty]}. ${words}`;
    });
}

/** A comment for a pull request, the worst first. */
export function toMarkdown(survey: Survey<LaunchReport>): string[] {
  const rank = ({ verdict }: LaunchReport): number => STATUS_ORDER.indexOf(verdict.status);
  const reports = survey.results.toSorted((one, other) => rank(one) - rank(other));
  const section = (heading: string[], lines: string[]): string[] => {
    let room = MOST_CHARACTERS / 3;
    const kept = lines.filter((line) => {
      room -= line.length + 1;
      return room >= 0;
    });
    const rest = lines.length > kept.length ? ["", `And ${formatNumber(lines.length - kept.length)} more.`] : [];
    return lines.length === 0 ? [] : ["", ...heading, ...kept, ...rest];
  };
  return [
    "### Rungs",
    "",
    summaryOf(survey),
    ...section(["| Launch | Deployment | Verdict |", "| --- | --- | --- |"], reports.map(rowOf)),
    ...section(["#### Errors and warnings", ""], reports.flatMap(findingItems)),
    ...section(
      ["#### Not read", ""],
      survey.unreadable.map(({ message }) => `- ${markdownOf(message)}`),
    ),
  ];
}
