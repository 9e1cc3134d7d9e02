import { exportCommand } from "@rungs/formats/export";
import { trafficFigures } from "@rungs/planner/cost";
import type { Plan } from "@rungs/planner/engines";
import { describeLadder } from "@rungs/planner/engines";
import { CAVEATS, type Finding } from "@rungs/planner/findings";
import type { Traffic } from "@rungs/planner/traffic";
import { namesOf } from "../../store/assumed.ts";
import type { SharedNode } from "./use-shared-node.ts";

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
  return `- **${text(title)}**: ${severity}${CAVEATS[certainty]}. ${text(detail)}${fix ? ` Fix: ${text(fix.summary)}. ${text(fix.cost.summary)}` : ""}`;
}

/** The verdict, the findings and the command, for a wiki or a pull request. */
export function markdownSummary(
  plan: Plan,
  traffic: Traffic | undefined,
  link: string,
  { assumed, verdict, ...report }: Omit<SharedNode, "others">,
): string {
  const { model, place } = namesOf(plan.deployment, assumed);
  // Remarks are about the operator's own text, which the summary does not show.
  const findings = report.findings.filter(({ code }) => code !== "input");
  const { headline, figures } = verdict;
  const facts = [
    ...figures,
    ...(plan.starts && traffic ? trafficFigures(plan, traffic) : []),
    ...(plan.starts ? [`mode ${plan.mode}`, `ladder: ${describeLadder(plan, 64) || "empty"}`] : []),
    ...plan.unmodelled.map(({ message }) => `Not modelled: ${message}`),
  ];
  const blocks = [
    `### ${text(headline)}`,
    `For ${text(model)} with ${place}.`,
    facts.map((fact) => `- ${text(fact)}`).join("\n"),
    findings.length > 0 ? `#### Findings\n\n${findings.map(findingItem).join("\n")}` : "",
    fenced(exportCommand(plan.deployment, { assumed })),
    `[Open in Rungs](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
