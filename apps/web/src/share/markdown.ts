import { exportCommand } from "@rungs/formats/export";
import { trafficFigures } from "@rungs/planner/cost";
import { formatSizes } from "@rungs/planner/deployment";
import { findRelease, type Plan } from "@rungs/planner/engines";
import { type Finding, verdict } from "@rungs/planner/findings";
import type { LinkedNode } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";
import { findingsWithGroup } from "../store/findings-of.ts";

const CERTAINTIES = { exact: "", source: ", read from the source", estimate: ", an estimate" };

/** Text that no Markdown renderer takes for markup, a link or a new block. */
function text(words: string): string {
  return words
    .replace(/\s+/g, " ")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\\`*[\]{}|~$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\./gi, "\\$&");
}

function fenced(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}bash\n${code.trimEnd()}\n${fence}`;
}

function findingItem({ severity, certainty, title, detail, fix }: Finding): string {
  return `- **${text(title)}** (${severity}${CERTAINTIES[certainty]}). ${text(detail)}${fix ? ` Fix: ${text(fix.summary)}.` : ""}`;
}

interface About extends Pick<LinkedNode, "assumed"> {
  ofGroup?: Finding[];
}

/** The verdict, the findings and the command, for a wiki or a pull request. */
export function markdownSummary(
  plan: Plan,
  traffic: Traffic | undefined,
  link: string,
  { assumed = [], ofGroup }: About = {},
): string {
  const { engine, device, model } = plan.deployment;
  const findings = findingsWithGroup(plan, ofGroup);
  const { headline, figures } = verdict(plan, findings);
  const facts = [
    ...figures,
    ...(plan.starts && traffic ? trafficFigures(plan, traffic) : []),
    ...(plan.starts ? [`mode ${plan.mode}`, `ladder: ${formatSizes(plan.ladder, 64) || "empty"}`] : []),
    ...plan.unmodelled.map(({ message }) => `Not modelled: ${message}`),
  ];
  const mark = (field: (typeof assumed)[number]): string => (assumed.includes(field) ? " (assumed)" : "");
  const blocks = [
    `### ${text(headline)}`,
    `For ${text(model.name ?? model.architecture)}${mark("model")} with ${findRelease(engine).label}${mark("engine")} on ${device}${mark("device")}.`,
    facts.map((fact) => `- ${text(fact)}`).join("\n"),
    findings.length > 0 ? `#### Findings\n\n${findings.map(findingItem).join("\n")}` : "",
    fenced(exportCommand(plan.deployment, { assumed })),
    `[Open in Rungs](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
