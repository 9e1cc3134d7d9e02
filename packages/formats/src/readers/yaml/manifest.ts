import { isScalar } from "yaml";
import { findInService, isService, projectOf } from "./compose.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, itemsOf, parseYaml, stringOf } from "./document.ts";
import { podEnvironment } from "./environment.ts";
import { findInLlmService, findInPredictor } from "./kserve.ts";
import type { Manifest } from "./kubernetes.ts";
import { findInPod, referenceExpander } from "./kubernetes.ts";
import { findInValues } from "./production-stack.ts";
import { findInRayConfig } from "./ray.ts";
import { scalarText } from "./scalar.ts";

/** A fragment, or a patch, has its lists but no image. */
function isContainer(item: Item): boolean {
  const hasWords = ["command", "args", "entrypoint"].some((key) => itemsOf(get(item, key)).length > 0);
  return Boolean(stringOf(get(item, "image"))) || hasWords;
}

/** Keys whose text is YAML of its own: a RayService's applications, and the Helm values of Argo CD. */
const HOLDS_YAML = /^(?:serveConfigV2|values)$/;

function findInside(item: Item, outer: Manifest): void {
  const { paste, context } = outer;
  const shared =
    itemsOf(get(item, "envs")).length > 0 && podEnvironment(item, referenceExpander(paste), outer.variables);
  const manifest = shared ? { ...outer, variables: shared.variables } : outer;
  for (const inner of itemsOf(item)) paste.nest(() => findInManifest(inner, manifest));
  for (const { key, value } of fieldsOf(item)) {
    if (!value || key === "initContainers") continue;
    const role = /^(leader|worker)Template$/.exec(key)?.[1] ?? (get(value, "extraPodSpec") && key);
    const below = role ? { ...manifest, name: `${manifest.name ?? ""} ${role}`.trim() } : manifest;
    const isNested =
      HOLDS_YAML.test(key) && /llm_configs|model_loading_config|servingEngineSpec|vllm/.test(stringOf(value) ?? "");
    paste.nest(() => {
      if (key === "servingEngineSpec") findInValues(value, paste, context);
      else for (const each of isNested ? parseYaml(scalarText(value), paste) : [value]) findInManifest(each, below);
    });
  }
}

/** Finds pods wherever a resource keeps them, so that Jobs, lists and most custom resources need no case of their own. */
export function findInManifest(item: Item, outer: Manifest): void {
  if (isScalar(item.node)) return;
  const kind = stringOf(get(item, "kind"));
  const manifest = { ...outer, name: (kind && stringOf(get(get(item, "metadata"), "name"))) ?? outer.name };
  const { paste, context, name } = manifest;
  const pod = itemsOf(get(item, "containers"));
  const predictor = kind === "InferenceService" ? get(get(item, "spec"), "predictor") : undefined;
  if (predictor && get(predictor, "model")) findInPredictor(predictor, manifest);
  else if (kind === "LLMInferenceService") findInLlmService(item, manifest);
  else if (get(item, "model_loading_config")) findInRayConfig(item, paste, context);
  else if (pod.length > 0) findInPod(item, pod, manifest);
  else if (!isContainer(item)) findInside(item, manifest);
  else if (isService(item)) findInService(item, name, projectOf(item, paste), paste, context);
  else findInPod(item, [item], manifest);
}
