import { InputError } from "@rungs/planner/deployment";
import type { Question } from "../resolve/types.ts";
import { lineAt } from "../text/line-at.ts";
import type { Report } from "./types.ts";

/** Whether Rungs has nothing to say of a launch until it is told more. */
export function needsAnswer({ questions, plan, refusal, deployment }: Report): boolean {
  return !plan && refusal === undefined && (questions.length > 0 || deployment !== undefined);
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
