import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { lineAt } from "@rungs/formats";
import { type CheckChoices, type Checked, check, type Report } from "@rungs/formats/check";
import type { Question } from "@rungs/formats/resolve";
import { InputError } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import { linkedNodes } from "@rungs/planner/link";
import { readSource, type Source } from "./source.ts";

/** The files that `--config` names, where they lie beside the script. */
export async function configFiles({ text, path }: Source): Promise<Record<string, string>> {
  const mentions = text.matchAll(/--config["',\s-]{1,64}([^\s"',\]]{1,4096}\.ya?ml)/g);
  const files: Record<string, string> = {};
  for (const name of new Set(Array.from(mentions, ([, mentioned]) => mentioned as string))) {
    // The path may be the one inside a container, or start with a variable.
    const found = [name, basename(name)].map((place) => resolve(dirname(path ?? "."), place)).find(existsSync);
    if (found) files[name] = (await readSource(found)).text;
  }
  return files;
}

export async function checkSource(source: Source, choices: CheckChoices): Promise<Checked> {
  const { text, link } = source;
  return check({ text, files: await configFiles(source), linked: link && { text, nodes: linkedNodes(link) } }, choices);
}

function howToAnswer({ field, text }: Question): string {
  return `${text} Pass --set ${field}=VALUE.`;
}

/** Why a launch has no plan, and how to supply what is missing. */
export function whyUnplanned({ refusal, remarks, questions, verdict, line }: Report, text: string): InputError {
  if (refusal !== undefined) return new InputError(`vLLM refuses this command: ${refusal}`, { line });
  const fault = remarks.find(({ severity }) => severity === "error");
  if (fault) return new InputError(fault.text, { line: fault.span ? lineAt(text, fault.span.from) : line });
  return new InputError(questions.map(howToAnswer).join(" ") || `${verdict.headline}.`, { line });
}

export function planOf(report: Report, { files }: Checked): Plan {
  if (report.plan) return report.plan;
  throw whyUnplanned(report, files.text);
}

/** Whether Rungs has nothing to say of a launch until it is told more. */
export function needsAnswer({ questions, plan, refusal, deployment }: Report): boolean {
  return !plan && refusal === undefined && (questions.length > 0 || deployment !== undefined);
}

export function assumedIn({ assumptions }: Report): string[] {
  return assumptions.map(({ text }) => text);
}
