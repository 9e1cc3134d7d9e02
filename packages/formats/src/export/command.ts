import type { Deployment } from "@rungs/planner/deployment";
import type { LinkedNode } from "@rungs/planner/link";
import { shellWord, withComments } from "../text/quoting.ts";
import { type About, outline, wordsOf } from "./outline.ts";

/** A shell script with one option a line. */
export function exportCommand(deployment: Deployment, about: About = {}): string {
  const { comments, stated, model, arguments: passed, env } = outline(deployment, about);
  const command = [["vllm", "serve", model], ...passed.map(wordsOf)].map((words) => words.map(shellWord).join(" "));
  const variables = env.map(([name, value]) => `export ${name}=${shellWord(value)}`);
  return withComments(comments, [...variables, ...stated.map((comment) => `# ${comment}`), command.join(" \\\n  ")]);
}

/** One node as its command. Several are a Markdown block each, so that none takes on another's variables or device. */
export function exportNodes(nodes: readonly LinkedNode[]): string {
  const commands = nodes.map(({ deployment, ...about }) => exportCommand(deployment, about));
  return commands.map((command) => (nodes.length > 1 ? `\`\`\`bash\n${command}\`\`\`\n` : command)).join("\n");
}
