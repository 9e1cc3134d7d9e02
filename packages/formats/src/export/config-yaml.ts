import type { Deployment } from "@rungs/planner/deployment";
import { VARIABLES_REMINDER } from "../launch/annotations.ts";
import { shellWord, withComments, yamlText } from "../text/quoting.ts";
import { type About, type Argument, outline } from "./outline.ts";

function scalar(value: string | number): string {
  return typeof value === "number" ? String(value) : yamlText(value);
}

/** vLLM drops `key: false`, so a switch that is off is written `no-key: true`. */
function entry({ name, value }: Argument): string {
  if (value === undefined) return `${name}: true`;
  return `${name}: ${Array.isArray(value) ? `[${value.map(scalar).join(", ")}]` : scalar(value)}`;
}

/** A file for `vllm serve --config`. It cannot set variables, so a comment lists them. */
export function exportConfigYaml(deployment: Deployment, about: About = {}): string {
  const { comments, stated, model, arguments: passed, env } = outline(deployment, about);
  const variables = env.map(([name, value]) => `  export ${name}=${shellWord(value)}`);
  const reminder = variables.length === 0 ? [] : [VARIABLES_REMINDER, ...variables];
  return withComments([...comments, ...reminder, ...stated], [`model: ${yamlText(model)}`, ...passed.map(entry)]);
}
