import { isScalar } from "yaml";
import type { Environment } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { runContainer } from "../../launch/program.ts";
import { copy, decode, join, type Text } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";
import { findInService, isService } from "./compose.ts";
import { fieldsOf, get, type Item, itemsOf, spanOfItem, stringOf, writtenText } from "./document.ts";
import { listWords } from "./edit.ts";
import { type Interpolate, podEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

/** `$(NAME)` comes from `env`. A name in capitals that is not there is taken to be injected, and others for a shell. */
export function referenceExpander(paste: Paste): Interpolate {
  return (text: Text, variables: Environment["variables"]): Text =>
    join(
      decode(copy(text), /\$\$|\$\(([A-Za-z_][\w.-]*)\)/g, ([, name]) => {
        if (name === undefined) return "$";
        const variable = variables.get(name)?.value;
        paste.spend(variable?.value.length ?? 0);
        return variable ? { value: variable.value, variable } : /^[A-Z\d_]+$/.test(name) ? unknown(name) : undefined;
      }),
    );
}

function findInPod(
  pod: Item,
  containers: Item[],
  name: string | undefined,
  paste: Paste,
  context: readonly string[],
): void {
  const expand = referenceExpander(paste);
  const placement = fieldsOf(pod)
    .flatMap(({ key, value }) => (value && !/containers$/i.test(key) ? [writtenText(value)] : []))
    .join("\n");
  for (const item of containers) {
    const environment = podEnvironment(item, expand);
    const scope = { script: item.source, from: item.node.range[0], to: item.node.range[1] };
    for (const [variable, { value }] of environment.variables)
      paste.bind({ name: variable, script: value, from: 0, to: value.value.length, scope });
    const wordsOf = (key: string): Word[] => {
      const list = get(item, key);
      return list ? listWords(list).map((word) => ({ ...word, text: expand(word.text, environment.variables) })) : [];
    };
    const entrypoint = wordsOf("command");
    const container = {
      image: stringOf(get(item, "image")) ?? unknown(""),
      entrypoint: entrypoint.length > 0 ? entrypoint : undefined,
      command: wordsOf("args"),
    };
    const label = name ?? stringOf(get(item, "name"));
    const surroundings = {
      environment,
      context: [writtenText(item), placement, ...context],
      label,
      span: spanOfItem(item),
      remarks: [],
    };
    runContainer(container, undefined, surroundings, shellHost(paste));
  }
}

/** A fragment, or a patch, has its lists but no image. */
function isContainer(item: Item): boolean {
  return (
    Boolean(stringOf(get(item, "image"))) ||
    ["command", "args", "entrypoint"].some((key) => itemsOf(get(item, key)).length > 0)
  );
}

/** Finds pods wherever a resource keeps them, so that Jobs, lists and custom resources need no case of their own. */
export function findInManifest(item: Item, paste: Paste, context: readonly string[], outerName?: string): void {
  if (isScalar(item.node)) return;
  const name = (get(item, "kind") && stringOf(get(get(item, "metadata"), "name"))) ?? outerName;
  const pod = itemsOf(get(item, "containers"));
  if (pod.length > 0 || isContainer(item)) {
    if (pod.length === 0 && isService(item)) findInService(item, name, paste, context);
    else findInPod(item, pod.length > 0 ? pod : [item], name, paste, context);
    return;
  }
  for (const inner of itemsOf(item)) paste.nest(() => findInManifest(inner, paste, context, name));
  for (const { key, value } of fieldsOf(item)) {
    const role = /^(leader|worker)Template$/.exec(key)?.[1];
    if (value && key !== "initContainers")
      paste.nest(() => findInManifest(value, paste, context, role ? `${name ?? ""} ${role}`.trim() : name));
  }
}

/** A ConfigMap may hold the script or the config file that a container uses. */
export function addConfigMapFiles(root: Item, paste: Paste): void {
  if (stringOf(get(root, "kind")) !== "ConfigMap") return;
  for (const { key, value } of fieldsOf(get(root, "data")))
    if (value && key.includes(".")) paste.write(key, scalarText(value));
}
