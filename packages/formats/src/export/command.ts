import type { Deployment } from "@rungs/planner/deployment";
import { outline, wordsOf } from "./outline.ts";
import { shellWord, withComments } from "./quoting.ts";

/** A shell script with one option a line. */
export function exportCommand(deployment: Deployment): string {
  const { comments, model, arguments: passed, env } = outline(deployment);
  const command = [["vllm", "serve", model], ...passed.map(wordsOf)].map((words) => words.map(shellWord).join(" "));
  const variables = env.map(([name, value]) => `export ${name}=${shellWord(value)}`);
  return withComments(comments, [...variables, command.join(" \\\n  ")]);
}
