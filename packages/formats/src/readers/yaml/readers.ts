import type { Paste } from "../../launch/paste.ts";
import type { Span } from "../../text/span.ts";
import type { Text } from "../../text/text.ts";
import { findInService } from "./compose.ts";
import { findConfig, isConfig } from "./config.ts";
import { fieldsOf, get, type Item, parseYaml } from "./document.ts";
import { addConfigMapFiles, findInManifest } from "./kubernetes.ts";
import { findInValues } from "./production-stack.ts";
import { findInScripts } from "./scripts.ts";

export { readConfigWords } from "./config.ts";

/** The documents of a text, but for Kubernetes resources that can neither start a server nor hold a file for one. */
function documentsThatMatter(text: string): Span[] | undefined {
  // A directive stands before the marker of the document that it belongs to.
  if (/^%/m.test(text)) return undefined;
  const starts = [0, ...Array.from(text.matchAll(/\n---(?=\s)/g), ({ index }) => index + 1)];
  const kept = starts
    .map((from, index) => ({ from, to: starts[index + 1] ?? text.length }))
    .filter(({ from, to }) => {
      const written = text.slice(from, to);
      return !/^kind: /m.test(written) || /vllm|command|args|entrypoint|ConfigMap/i.test(written);
    });
  return kept.length > 0 ? kept : undefined;
}

function findInDocument(root: Item, paste: Paste, context: readonly string[]): string {
  const [services, engineSpec] = [get(root, "services"), get(root, "servingEngineSpec")];
  if (services && fieldsOf(services).length > 0) {
    for (const { key, value } of fieldsOf(services)) if (value) findInService(value, key, paste, context);
    return "Compose file";
  }
  if (engineSpec) {
    findInValues(engineSpec, paste, context);
    return "production-stack values";
  }
  if (isConfig(root)) {
    findConfig(root, paste, context);
    return "vLLM config file";
  }
  findInManifest(root, paste, context);
  return "Kubernetes manifest";
}

/** Adds the invocations of every document, and returns the name of the format. */
export function findInYaml(text: Text, paste: Paste, outer: readonly string[]): string {
  const roots = parseYaml(text, paste, documentsThatMatter(text.value));
  const context = [text.value.match(/(?<!\S)#.*/g)?.join("\n") ?? "", ...outer];
  for (const root of roots) addConfigMapFiles(root, paste);
  const since = paste.invocations.length;
  const format = roots.map((root) => findInDocument(root, paste, context)).at(-1);
  if (format && paste.invocations.length > since) return format;
  for (const root of roots) findInScripts(root, paste, [text.value, ...outer]);
  return "YAML file";
}
