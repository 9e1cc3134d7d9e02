import { toTraffic } from "@rungs/formats/traffic";
import { InputError } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { type Budget, compareLadders, type Optimisation, optimise } from "@rungs/planner/optimiser";
import { findTrafficSource } from "@rungs/planner/traffic";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource, readTraffic } from "../source.ts";
import { deploymentOf, readSubjects } from "../subjects.ts";
import { colours, paragraph, plain, print, printJson, table } from "../terminal.ts";

interface OptimiseFlags extends ChoiceFlags, Budget {
  traffic?: string;
  rateScale?: number;
}

function resultLines(result: Optimisation): string[] {
  if (!result.available) return [paragraph(result.reason)];
  const { columns, sections } = compareLadders(result, result.proposal);
  const rows = sections.flatMap(({ title, rows: own }) => [
    [title],
    ...own.map(({ label, cells }) => [`  ${label}`, ...cells]),
  ]);
  const edits = result.advice === "apply" ? (result.proposal?.edits ?? []) : [];
  return [
    paragraph(`Present:  ${result.present.ladder.join(" ") || "no graphs"}`),
    ...(result.proposal ? [paragraph(`Proposal: ${result.proposal.ladder.join(" ")}`)] : []),
    "",
    ...table([["", ...columns], ...rows]),
    "",
    ...result.cautions.map((text) => colours.yellow(paragraph(text))),
    ...result.constraints.map((text) => colours.dim(paragraph(text))),
    ...edits.map(({ path, value }) =>
      colours.green(paragraph(value === null ? `Remove ${path}` : `Set ${path} to ${JSON.stringify(value)}`)),
    ),
  ];
}

export async function optimiseFile(file: string, flags: OptimiseFlags): Promise<void> {
  const { traffic: trafficFile, rateScale: rate_scale, graphs, streams, seconds, mib } = flags;
  const given = await supplied(flags);
  const reading =
    trafficFile === undefined ? undefined : await inFile(nameOf(trafficFile), () => readTraffic(trafficFile));
  const name = nameOf(file);
  const deployments = await inFile(name, async () => {
    const source = await readSource(file);
    return (await readSubjects(source, given)).map((subject) => {
      const deployment = deploymentOf(subject);
      const traffic = reading ? toTraffic(reading, plan(deployment), { rate_scale }) : source.link?.traffic;
      if (traffic === undefined)
        throw new InputError("A ladder is only good or bad for some traffic. Give yours with --traffic FILE.");
      const { line, assumed, launch } = subject;
      const origin = findTrafficSource(traffic.source);
      const notes = [
        ...(traffic.simulated ? ["The steps are simulated from the requests."] : []),
        ...(origin ? [origin.cannot_tell] : []),
        ...(reading?.notes ?? []),
      ];
      return {
        line,
        label: launch.label,
        assumed,
        notes,
        ...optimise(deployment, traffic, { graphs, streams, seconds, mib }, launch.imported.observed),
      };
    });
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
      "",
      ...resultLines(result),
      "",
    );
  }
}
