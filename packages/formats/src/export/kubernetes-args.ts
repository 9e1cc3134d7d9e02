import type { Deployment } from "@rungs/planner/deployment";
import { withComments, yamlText } from "../text/quoting.ts";
import { type About, outline, wordsOf } from "./outline.ts";

/** Kubernetes expands `$(NAME)` and halves `$$`, in `args` and in `env`. */
function literal(text: string): string {
  return yamlText(text.replace(/\$(?=[$(])/g, "$$$$"));
}

/** The `command`, `args` and `env` of a container, to merge into a pod's spec. */
export function exportKubernetesArgs(deployment: Deployment, about: About = {}): string {
  const { comments, stated, model, arguments: passed, env } = outline(deployment, about);
  const variables = env.flatMap(([name, value]) => [`  - name: ${name}`, `    value: ${literal(value)}`]);
  const container = [
    "command: [vllm, serve]",
    "args:",
    ...[model, ...passed.flatMap(wordsOf)].map((word) => `  - ${literal(word)}`),
    ...(variables.length === 0 ? [] : ["env:", ...variables]),
  ];
  return withComments(
    [...comments, ...stated],
    ["containers:", "  - name: vllm", ...container.map((line) => `    ${line}`)],
  );
}
