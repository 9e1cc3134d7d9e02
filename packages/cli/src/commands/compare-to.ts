import type { Report } from "@rungs/formats/check";
import { needsAnswer, whyUnplanned } from "@rungs/formats/check";
import { type Move, movesOf, worstFirst } from "@rungs/formats/repository";
import type { SpeltEngine } from "@rungs/formats/resolve";
import { count } from "@rungs/planner/deployment";
import { CAVEATS } from "@rungs/planner/findings";
import { fixWords, unreadableWords } from "../check-output.ts";
import type { LaunchReport } from "../check-report.ts";
import { launchReport } from "../check-report.ts";
import type { ChoiceFlags } from "../choices.ts";
import { EXIT, exitWith } from "../exit.ts";
import type { Visit } from "../survey.ts";
import { survey } from "../survey.ts";
import { colours, paragraph, plain, print, printJson } from "../terminal.ts";
import { workspaceFor } from "../workspace.ts";

/** One launch on its own release and on the other. */
interface MoveReport extends Pick<Move, "change" | "differences"> {
  file: string;
  line: number;
  label?: string;
  device?: string;
  from: Pick<LaunchReport, "engine" | "verdict" | "ladder"> & { isAssumed: boolean };
  /** Null where the release is of another platform. */
  to: MoveReport["from"] | null;
  gained: Move["gained"];
  lost: Move["lost"];
  assumed: string[];
}

const CHANGE_COLOURS = { worse: colours.red, changed: colours.yellow, better: colours.green, same: colours.dim };

function moveReport(visit: Visit, { before, after, change, gained, lost, differences }: Move): MoveReport {
  const sideOf = (report: Report): MoveReport["from"] => {
    const { engine, verdict, ladder } = launchReport(visit, report);
    return { engine, verdict, ladder, isAssumed: report.assumptions.some(({ unnamed }) => unnamed) };
  };
  const { file, line, label, device, assumed } = launchReport(visit, before);
  return {
    file,
    line,
    label,
    change,
    device,
    from: sideOf(before),
    to: after ? sideOf(after) : null,
    gained,
    lost,
    differences,
    assumed,
  };
}

function linesOf({
  file,
  line,
  label,
  change,
  device,
  from,
  to,
  gained,
  lost,
  differences,
  assumed,
}: MoveReport): string[] {
  const route = to
    ? `${from.engine} → ${to.engine}`
    : `stays on ${from.engine ?? "its build"}, as that is another platform`;
  const heading = `${plain(file)}:${line}: ${colours.bold(CHANGE_COLOURS[change](change))} ${colours.dim(plain([label, route, device].filter(Boolean).join(" · ")))}`;
  const isBroken = to?.verdict.status === "fails" || to?.verdict.status === "crashes";
  if (!to || (change === "same" && !isBroken)) return [heading];
  const findings = (lead: string, list: Move["gained"]): string[] =>
    list.map(({ severity, title, code, certainty }) => `${lead} ${severity}: ${title}${CAVEATS[certainty]} [${code}]`);
  const fixes = gained.flatMap(({ severity, fix }) => (fix && severity !== "note" ? fixWords(fix) : []));
  const verdicts =
    from.verdict.headline === to.verdict.headline
      ? [`Now and then: ${to.verdict.headline}`]
      : [`Now: ${from.verdict.headline}`, `Then: ${to.verdict.headline}`];
  return [
    heading,
    ...[...verdicts, differences.join(" · "), ...findings("New", gained), ...findings("Cured", lost)]
      .filter(Boolean)
      .map((text) => paragraph(text)),
    ...fixes.map((text) => colours.green(paragraph(text))),
    ...assumed.map((text) => colours.dim(paragraph(`Assumed: ${text}`))),
    "",
  ];
}

export async function compareTo(paths: string[], to: SpeltEngine, flags: ChoiceFlags): Promise<void> {
  const { results, unreadable } = await survey<MoveReport>(paths, await workspaceFor(flags), async (visit) =>
    (await movesOf(visit.checked, to)).map((move) =>
      needsAnswer(move.before) ? whyUnplanned(move.before, visit.checked.files.text) : moveReport(visit, move),
    ),
  );
  const deployments = results.sort(worstFirst);
  const broken = deployments.filter(({ gained }) => gained.some(({ severity }) => severity === "error")).length;
  if (broken > 0) exitWith(EXIT.findings);
  if (flags.json) return printJson({ deployments, unreadable });
  if (deployments.length === 0) return;

  for (const report of deployments) print(...linesOf(report));
  const totals = Object.keys(CHANGE_COLOURS).map(
    (kind) => `${deployments.filter(({ change }) => change === kind).length} ${kind}`,
  );
  const unnamed = deployments.filter(({ from }) => from.isAssumed).length;
  if (unnamed > 0)
    print(
      `${count(unnamed, "launch names", "launches name")} no release, so the newest stands for it. Give yours with --engine or in rungs.yaml.`,
    );
  const advice = deployments.some(({ change }) => change === "worse")
    ? ` \`rungs fix PATH --to ${plain(to.text)}\` makes the edits that it can.`
    : "";
  const errors = broken > 0 ? ` ${count(broken, "launch gains", "launches gain")} an error.` : "";
  print(
    `${count(deployments.length, "deployment")}: ${totals.join(", ")}.${errors}${unreadableWords(unreadable)}${advice}`,
  );
}
