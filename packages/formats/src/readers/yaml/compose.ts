import { isSeq } from "yaml";
import { remark } from "../../arguments/report.ts";
import { baseName, within } from "../../launch/beside.ts";
import { type Container, mountsWithin } from "../../launch/container.ts";
import { readEnvFile, variablesOfFiles } from "../../launch/env-file.ts";
import { bindAll, interpolate } from "../../launch/interpolate.ts";
import type { Environment } from "../../launch/invocation.ts";
import { NO_ENVIRONMENT } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { runContainer } from "../../launch/program.ts";
import { splitWords } from "../../launch/split-words.ts";
import type { Text } from "../../text/text.ts";
import { slice } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, itemsOf, parseYaml, spanOfItem, stringOf, writtenText } from "./document.ts";
import { listWords } from "./edit.ts";
import { serviceEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

/** Compose ends a string command at a shell's operator that stands outside quotes, with the number of a redirection. */
const UP_TO_OPERATOR =
  /^(?:<[\w ./-]{1,60}>|\\.|'[^']*'|"(?:[^"\\]|\\.)*"|(?!(?<=\s)\d+>)[^;&|<>'"\\])*(?=[;&|<>]|\d+>)/s;

/** What the services of one file share. */
export interface Project {
  services: Item | undefined;
  /** Fills in references, from the `.env` file. */
  fill(text: Text): Text;
  /** The file's folder, where it is another file than the one that is read. */
  directory?: string;
}

function readDotEnv(file: Text, paste: Paste): Environment["variables"] {
  return readEnvFile(file, "compose", (text, variables) => interpolate(text, { variables }, paste));
}

export function projectOf(root: Item, paste: Paste): Project {
  let variables: Environment["variables"] | undefined;
  const dotEnv = (): Environment["variables"] => {
    const file = paste.open("./.env");
    const own = file ? readDotEnv(file, paste) : new Map();
    bindAll(own, root.source, paste);
    return own;
  };
  const fill = (text: Text): Text => {
    if (text.value.includes("$")) variables ??= dotEnv();
    return interpolate(text, { variables: variables ?? new Map() }, paste);
  };
  return { services: get(root, "services"), fill };
}

function commandWords(command: Item | undefined, { fill }: Project): Word[] | undefined {
  if (command && isSeq(command.node)) return listWords(command).map((word) => ({ ...word, text: fill(word.text) }));
  if (!command || stringOf(command) === undefined) return undefined;
  const source = fill(scalarText(command));
  const end = /[;&|<>]/.test(source.value) ? UP_TO_OPERATOR.exec(source.value)?.[0].length : undefined;
  return splitWords(end === undefined ? source : slice(source, 0, end));
}

/** Whether a container that stands outside any `services` has keys or a command that only Compose takes. */
export function isService(item: Item): boolean {
  return Boolean(get(item, "environment") ?? get(item, "entrypoint") ?? stringOf(get(item, "command")));
}

type Layer = { service: Item } & Pick<Project, "directory">;

/** A service after those that it extends. Undefined stands for one that is not at hand. */
function layersOf(service: Item, project: Project, paste: Paste): (Layer | undefined)[] {
  const own = { service, directory: project.directory };
  const base = get(service, "extends");
  if (!base) return [own];
  const [name = "", path] = [stringOf(base) ?? stringOf(get(base, "service")), stringOf(get(base, "file"))];
  const file = path === undefined ? undefined : paste.open(path, project);
  paste.spend(file?.value.length ?? 0);
  const other = path && {
    ...project,
    services: file && get(parseYaml(file, paste)[0], "services"),
    directory: within(project.directory, `${path.slice(0, -baseName(path).length)}.`),
  };
  const extended = get((other || project).services, name);
  return [...(extended ? paste.nest(() => layersOf(extended, other || project, paste)) : [undefined]), own];
}

/** A key that holds one text or a list of them, each of which may be a mapping with the text under these keys. */
function textsOf(service: Item, key: string, inner: readonly string[], { fill }: Project): string[] {
  const given = get(service, key);
  return (given && !isSeq(given.node) ? [given] : itemsOf(given)).map((item) =>
    (stringOf(item) === undefined ? inner.flatMap((each) => get(item, each) ?? []) : [item])
      .map((part) => fill(scalarText(part)).value)
      .join(":"),
  );
}

function environmentOf(layers: readonly Layer[], project: Project, paste: Paste): Environment {
  const names = layers.flatMap(({ service, directory }) =>
    textsOf(service, "env_file", ["path"], project).map((name) => within(directory, name)),
  );
  const fromFiles = variablesOfFiles(names, (file) => readDotEnv(file, paste), paste);
  const own = layers.map(({ service }) => serviceEnvironment(service, project.fill));
  return {
    variables: new Map([...fromFiles.variables, ...own.flatMap(({ variables }) => [...variables])]),
    isPartial: fromFiles.isPartial,
    additions: (own.at(-1) ?? NO_ENVIRONMENT).additions,
  };
}

export function findInService(
  service: Item,
  label: string | undefined,
  project: Project,
  paste: Paste,
  context: readonly string[],
): void {
  const all = layersOf(service, project, paste);
  const layers = all.filter((layer) => layer !== undefined);
  const last = (key: string): Item | undefined => layers.map((layer) => get(layer.service, key)).findLast(Boolean);
  const image = last("image");
  const container: Container = {
    image: image ? project.fill(scalarText(image)).value : unknown(""),
    entrypoint: commandWords(last("entrypoint"), project),
    command: commandWords(last("command"), project) ?? [],
  };
  if (!container.entrypoint && container.command.length === 0 && isExtended(label, project)) return;
  const written = layers
    .flatMap((layer) => fieldsOf(layer.service))
    .map(({ value }) => (value ? writtenText(value) : ""));
  const missing = "The service that this one extends is not here, so its variables and its image are left out.";
  const surroundings = {
    environment: environmentOf(layers, project, paste),
    directory: stringOf(last("working_dir")),
    mounts: layers.flatMap(
      (layer) => mountsWithin(layer, textsOf(layer.service, "volumes", ["source", "target"], project)) ?? [],
    ),
    context: [written.join("\n"), ...context],
    label,
    span: spanOfItem(service),
    remarks: all.includes(undefined) ? [remark("warning", missing, spanOfItem(service), "options-unread")] : [],
  };
  runContainer(container, undefined, surroundings, shellHost(paste));
}

function isExtended(name: string | undefined, { services }: Project): boolean {
  const bases = fieldsOf(services).map(({ value }) => get(value, "extends"));
  return bases.some((base) => base && (stringOf(base) ?? stringOf(get(base, "service"))) === name);
}
