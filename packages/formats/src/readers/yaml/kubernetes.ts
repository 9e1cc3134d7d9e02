import { anyOption } from "../../arguments/grammar.ts";
import type { Container } from "../../launch/container.ts";
import type { Environment, Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { runContainer } from "../../launch/program.ts";
import type { Text } from "../../text/text.ts";
import { copy, decode, join } from "../../text/text.ts";
import { isUnreadable, unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";
import type { ConfigMaps } from "./config-maps.ts";
import { addFiles } from "./config-maps.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, itemsOf, spanOfItem, stringOf, writtenText } from "./document.ts";
import { listWords } from "./edit.ts";
import type { Interpolate } from "./environment.ts";
import { containerEnvironment } from "./environment.ts";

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

/** What is known on the way down through a manifest. */
export interface Manifest {
  paste: Paste;
  context: readonly string[];
  configMaps: ConfigMaps;
  name?: string;
  /** What a custom resource gives all the containers below, as Dynamo's `envs` do. */
  variables?: Environment["variables"];
  /** The model that KServe puts at `/mnt/models`. */
  storedModel?: string;
}

/** No shell is there to fill in `${X}`, so it is left for `envsubst` or Flux. If the container sets it, `$(X)` was meant. */
function withoutSubstitutions(word: Word, { variables }: Environment): Word {
  const parts = decode(
    copy(word.text),
    /\$\{(\w+)(?::?[-=][^{}]{0,200})?\}|(?<=^|=)\$([A-Z]\w*)$/g,
    ([, braced, bare]) => {
      const name = braced ?? bare ?? "";
      return variables.has(name) ? undefined : unknown(name);
    },
  );
  return { ...word, text: join(parts) };
}

/** Undefined where the container may be one of several nodes, which its script then tells of. */
function devicesOf(container: Item): number | undefined {
  const limits = get(get(container, "resources"), "limits");
  const given = Number(stringOf(get(limits, "nvidia.com/gpu") ?? get(limits, "amd.com/gpu")));
  return given > 0 && !/\bray\b|multi-node|LWS_/.test(writtenText(container)) ? given : undefined;
}

/** A container's `command` and `args`, and what surrounds them. `around` is the text of its pod. */
export function readContainer(
  item: Item,
  around: string,
  { paste, context, configMaps, name, variables }: Manifest,
): { container: Container; surroundings: Surroundings } {
  const expand = referenceExpander(paste);
  const environment = containerEnvironment(item, expand, configMaps, variables);
  paste.spend(environment.variables.size * 16);
  const scope = { script: item.source, from: item.node.range[0], to: item.node.range[1] };
  for (const [variable, { value }] of environment.variables)
    paste.bind({ name: variable, script: value, from: 0, to: value.value.length, scope });
  const lists = ["command", "args"].map((key) => {
    const list = get(item, key);
    return list ? listWords(list).map((word) => ({ ...word, text: expand(word.text, environment.variables) })) : [];
  });
  const hasShell = lists.flat().some(({ text }) => /^-[a-z]*c[a-z]*$/.test(text.value) && !anyOption(text.value));
  const [entrypoint = [], command = []] = lists.map((words) =>
    hasShell ? words : words.map((word) => withoutSubstitutions(word, environment)),
  );
  return {
    container: {
      image: stringOf(get(item, "image")) ?? unknown(""),
      entrypoint: entrypoint.length > 0 ? entrypoint : undefined,
      command,
    },
    surroundings: {
      environment,
      devices: devicesOf(item),
      context: [writtenText(item), around, ...context],
      label: name ?? stringOf(get(item, "name")),
      span: spanOfItem(item),
      remarks: [],
    },
  };
}

/** The text of a pod without its containers, which tells where it is placed. */
export function placementOf(pod: Item | undefined): string {
  return fieldsOf(pod)
    .flatMap(({ key, value }) => (value && !/containers$/i.test(key) ? [writtenText(value)] : []))
    .join("\n");
}

export function findInPod(pod: Item, containers: Item[], manifest: Manifest): void {
  const { paste, configMaps, storedModel } = manifest;
  const placement = placementOf(pod);
  for (const volume of itemsOf(get(pod, "volumes"))) {
    const name = stringOf(get(get(volume, "configMap"), "name"));
    if (name !== undefined) addFiles(configMaps(name), paste);
  }
  for (const item of containers) {
    const { container, surroundings } = readContainer(item, placement, manifest);
    // An operator or an overlay gives such a container its command.
    if (!container.entrypoint && container.command.length === 0) continue;
    const stored = storedModel ?? modelAt(surroundings.environment.variables.get("STORAGE_URI")?.value.value);
    const since = paste.invocations.length;
    runContainer(container, undefined, surroundings, shellHost(paste));
    for (const invocation of paste.invocations.slice(since))
      if (invocation.words.some(({ text }) => /(?:^|=)\/mnt\/models\/?$/.test(text.value))) invocation.model = stored;
  }
}

/** The name in `hf://Qwen/Qwen3-8B:main` or `oci://quay.io/cars/qwen3-8b:1`, or the path in `pvc://models/Qwen3-8B`. */
export function modelAt(uri: string | undefined): string | undefined {
  if (uri === undefined || isUnreadable(uri)) return undefined;
  const path = uri
    .replace(/[?#].*/, "")
    .replace(/^\w+:\/\/(?:[^/]*@)?/, "")
    .replace(/[:@][^/]*$/, "");
  return uri.startsWith("hf://") || !uri.includes("://") ? path : `/${path}`;
}
