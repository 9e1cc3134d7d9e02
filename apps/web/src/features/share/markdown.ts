import { exportCommand, markdownText } from "@rungs/formats/export";
import { comparePlans } from "@rungs/planner/compare";
import { trafficFigures } from "@rungs/planner/cost";
import type { Plan } from "@rungs/planner/engines";
import { assumedByLimits, describeLadder } from "@rungs/planner/engines";
import { CAVEATS, type Finding } from "@rungs/planner/findings";
import { namesOf } from "../../store/assumed.ts";
import type { Companions } from "./companions.ts";
import type { SharedNode } from "./use-shared-node.ts";

function fenced(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}bash\n${code.trimEnd()}\n${fence}`;
}

function findingItem({ severity, certainty, title, detail, fix }: Finding): string {
  return `- **${markdownText(title)}**: ${severity}${CAVEATS[certainty]}. ${markdownText(detail)}${fix ? ` Fix: ${markdownText(fix.summary)}. ${markdownText(fix.cost.summary)}` : ""}`;
}

/** The verdict, the findings and the command, for a wiki or a pull request. */
export function markdownSummary(
  plan: Plan,
  { traffic, baseline }: Companions,
  link: string,
  { assumed, verdict, model_name, standings, ...report }: Omit<SharedNode, "others">,
): string {
  const { model, place } = namesOf(plan.deployment, assumed);
  // Remarks are about the operator's own text, which the summary does not show.
  const findings = report.findings.filter(({ code }) => code !== "input");
  const { headline, figures } = verdict;
  const facts = [
    ...figures,
    ...(plan.starts && traffic ? trafficFigures(plan, traffic) : []),
    ...(plan.starts ? [`mode ${plan.mode}`, `ladder: ${describeLadder(plan, 64) || "empty"}`] : []),
    ...assumedByLimits(plan),
    ...plan.unmodelled.map(({ message }) => `Not modelled: ${message}`),
  ];
  const nodes = standings.map(
    ({ name, headline: own, isShown }) => `- ${markdownText(name)}${isShown ? " (above)" : ""}: ${markdownText(own)}`,
  );
  const compared = baseline && comparePlans(baseline, plan);
  const changes = compared?.settings.map(
    ({ label, before = "not set", after = "not set" }) => `- ${markdownText(`${label}: ${before} → ${after}`)}`,
  );
  const blocks = [
    `### ${markdownText(headline)}`,
    `For ${markdownText(model)} with ${place}.`,
    facts.map((fact) => `- ${markdownText(fact)}`).join("\n"),
    findings.length > 0 ? `#### Findings\n\n${findings.map(findingItem).join("\n")}` : "",
    nodes.length > 0 ? `#### Every node\n\n${nodes.join("\n")}` : "",
    changes?.length
      ? `#### Against the baseline\n\n${markdownText(compared?.headline ?? "")}\n\n${changes.join("\n")}`
      : "",
    fenced(exportCommand(plan.deployment, { assumed, model_name })),
    `[Open in Rungs](<${link}>)`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
