import type { Rewrite } from "@rungs/formats";
import { type Checked, doubtAboutEdits, obstacleTo, type Report, reportsOf } from "@rungs/formats/check";
import { toTraffic } from "@rungs/formats/traffic";
import { count, type Edit, InputError } from "@rungs/planner/deployment";
import { describeLadder } from "@rungs/planner/engines";
import { type Budget, type Candidate, compareLadders, type Optimisation, optimise } from "@rungs/planner/optimiser";
import { findTrafficSource, limitWarning } from "@rungs/planner/traffic";
import { planOf } from "../checked.ts";
import type { ChoiceFlags } from "../choices.ts";
import { inFile } from "../exit.ts";
import { checkEditable, nameOf, readSource, readTraffic } from "../source.ts";
import { colours, paragraph, plain, print, printJson, table } from "../terminal.ts";
import { workspaceFor } from "../workspace.ts";
import { writeWhole } from "../write-whole.ts";

interface OptimiseFlags extends ChoiceFlags, Budget {
  traffic?: string;
  rateScale?: number;
  tokenMs?: number;
  write?: boolean;
}

function advisedEdits(result: Optimisation): Edit[] {
  return result.available && result.advice === "apply" ? (result.proposal?.edits ?? []) : [];
}

function resultLines(result: Optimisation): string[] {
  if (!result.available) return [paragraph(result.reason)];
  const { columns, sections } = compareLadders(result, result.proposal);
  const rows = sections.flatMap(({ title, rows: own }) => [
    [title],
    ...own.map(({ label, cells }) => [`  ${label}`, ...cells]),
  ]);
  return [
    paragraph(`Present:  ${sizesOf(result.present) || "no graphs"}`),
    ...(result.proposal ? [paragraph(`Proposal: ${sizesOf(result.proposal)}`)] : []),
    "",
    ...table([["", ...columns], ...rows]),
    "",
    ...result.cautions.map((text) => colours.yellow(paragraph(text))),
    ...result.constraints.map((text) => colours.dim(paragraph(text))),
    ...advisedEdits(result).map(({ path, value }) =>
      colours.green(paragraph(value === null ? `Remove ${path}` : `Set ${path} to ${JSON.stringify(value)}`)),
    ),
  ];
}

function rewritten(report: Report, checked: Checked, edits: readonly Edit[]): Rewrite {
  const doubt = obstacleTo(report, checked) ?? doubtAboutEdits(edits, planOf(report, checked), report.candidates);
  return doubt === undefined ? report.launch.rewrite(edits) : { refused: doubt };
}

/** Puts the edits into the file, and says what happened. */
async function write(file: string, checked: Checked, subject: Report, edits: readonly Edit[]): Promise<string> {
  if (edits.length === 0) return "The file is unchanged.";
  const rewrite = rewritten(subject, checked, edits);
  if ("refused" in rewrite) throw new InputError(rewrite.refused, { line: subject.line });
  await writeWhole(file, checked.files.text, rewrite.text);
  return `Wrote the proposal into the file. ${rewrite.note ?? ""}`.trim();
}

export async function optimiseFile(file: string, flags: OptimiseFlags): Promise<void> {
  const { traffic: trafficFile, rateScale: rate_scale, graphs, streams, seconds, mib } = flags;
  const workspace = await workspaceFor(flags);
  const reading =
    trafficFile === undefined ? undefined : await inFile(nameOf(trafficFile), () => readTraffic(trafficFile));
  const name = nameOf(file);
  const { deployments, closing } = await inFile(name, async () => {
    const source = await readSource(file);
    const checked = await workspace.check(source);
    const subjects = reportsOf(checked);
    if (flags.write) checkEditable(source, true);
    // Nodes differ in their traffic, and those of one group must not differ in their ladders.
    if (flags.write && subjects.length > 1)
      throw new InputError(
        `--write takes a file with one launch, and this has ${count(subjects.length, "launch", "launches")}.`,
      );
    const results = subjects.map((subject) => {
      const planned = planOf(subject, checked);
      const traffic = reading
        ? toTraffic(reading, planned, { rate_scale, token_ms: flags.tokenMs })
        : source.link?.traffic;
      if (traffic === undefined)
        throw new InputError("A ladder is only good or bad for some traffic. Give yours with --traffic FILE.");
      const { line, observed, launch } = subject;
      const unknown = findTrafficSource(traffic.source)?.cannot_tell.replace(/^./, (initial) => initial.toLowerCase());
      const notes = [
        ...(traffic.simulated ? ["The steps are simulated from the requests."] : []),
        ...(unknown ? [`This source cannot tell ${unknown}`] : []),
        ...(reading?.notes ?? []),
      ];
      return {
        line,
        label: launch.label,
        assumed: subject.assumed,
        notes,
        warning: limitWarning(traffic, planned.facts),
        ...optimise(planned.deployment, traffic, { graphs, streams, seconds, mib }, observed),
      };
    });
    const [subject, ...others] = subjects;
    if (subject === undefined || others.length > 0 || source.path === undefined) return { deployments: results };
    const edits = results.flatMap(advisedEdits);
    if (flags.write) return { deployments: results, closing: await write(file, checked, subject, edits) };
    const isWritable = edits.length > 0 && "text" in rewritten(subject, checked, edits);
    return { deployments: results, closing: isWritable ? "--write puts the proposal into the file." : undefined };
  });
  if (flags.json) return printJson({ deployments });
  for (const result of deployments) {
    const remarks = [
      ...result.assumed.map((text) => `Assumed: ${text}`),
      ...result.notes.map((text) => `Traffic: ${text}`),
    ];
    const headline = result.available ? result.headline : (result.error ?? "There is nothing to optimise");
    print(
      `${plain(name)}:${result.line}: ${colours.bold(headline)}`,
      ...remarks.map((text) => colours.dim(paragraph(text))),
      ...(result.warning ? [colours.yellow(paragraph(`Traffic: ${result.warning}`))] : []),
      "",
      ...resultLines(result),
      "",
    );
  }
  if (closing) print(plain(closing));
}

/** One ladder reads as `--cudagraph-capture-sizes` takes it. */
function sizesOf(candidate: Candidate): string {
  return candidate.prefill_sizes ? describeLadder(candidate, Infinity) : candidate.ladder.join(" ");
}
