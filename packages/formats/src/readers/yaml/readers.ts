import type { Paste } from "../../launch/paste.ts";
import type { Span } from "../../text/span.ts";
import type { Text } from "../../text/text.ts";
import { findInService, projectOf } from "./compose.ts";
import { findConfig, isConfig } from "./config.ts";
import { CONFIG_FORMAT } from "./config-format.ts";
import { configMapsOf } from "./config-maps.ts";
import { fieldsOf, get, type Item, parseYaml } from "./document.ts";
import type { Manifest } from "./kubernetes.ts";
import { findInLlamaSwap, isLlamaSwap } from "./llama-swap.ts";
import { findInManifest } from "./manifest.ts";
import { findInValues } from "./production-stack.ts";
import { findInRecipe, isRecipe } from "./recipe.ts";
import { findInScripts } from "./scripts.ts";
import { withoutTemplate } from "./template.ts";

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
      if (/^kind: CustomResourceDefinition/m.test(written)) return false;
      return (
        !/^kind: /m.test(written) ||
        /vllm|command|args|entrypoint|ConfigMap|InferenceService|servingEngineSpec/i.test(written)
      );
    });
  return kept;
}

function findInDocument(root: Item, manifest: Manifest): string {
  const { paste, context } = manifest;
  const [services, engineSpec] = [get(root, "services"), get(root, "servingEngineSpec")];
  if (services && fieldsOf(services).length > 0) {
    const project = projectOf(root, paste);
    for (const { key, value } of fieldsOf(services)) if (value) findInService(value, key, project, paste, context);
    return "Compose file";
  }
  if (isLlamaSwap(root)) {
    findInLlamaSwap(root, paste, context);
    return "llama-swap config";
  }
  if (isRecipe(root)) {
    findInRecipe(root, paste, context);
    return "DGX Spark recipe";
  }
  if (engineSpec) {
    findInValues(engineSpec, paste, context);
    return "production-stack values";
  }
  if (isConfig(root)) {
    findConfig(root, paste, context);
    return CONFIG_FORMAT;
  }
  findInManifest(root, manifest);
  return (get(root, "applications") ?? get(root, "model_loading_config")) ? "Ray Serve config" : "Kubernetes manifest";
}

/** Adds the invocations of every document, and returns the name of the format. */
export function findInYaml(written: Text, paste: Paste, outer: readonly string[]): string {
  const text = withoutTemplate(written);
  const roots = parseYaml(text, paste, documentsThatMatter(text.value));
  const context = [text.value.match(/(?<!\S)#.*/g)?.join("\n") ?? "", ...outer];
  const manifest = { paste, context, configMaps: configMapsOf(roots, paste) };
  const since = paste.invocations.length;
  const format = roots.map((root) => findInDocument(root, manifest)).at(-1);
  if (format && paste.invocations.length > since) return format;
  for (const root of roots) findInScripts(root, paste, [text.value, ...outer]);
  return "YAML file";
}
