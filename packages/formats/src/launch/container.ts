import { isOptionPath } from "@rungs/planner/deployment";
import { anyOption, flagOf } from "../arguments/grammar.ts";
import { isOptionWord } from "../arguments/scan.ts";
import { takesJson } from "../arguments/values.ts";
import { detached, slice } from "../text/text.ts";
import { isUnreadable, unknown } from "../text/unknown.ts";
import { insertWords, removeWords, type Word } from "../text/word.ts";
import type { Whereabouts } from "./beside.ts";
import { mountOf, within } from "./beside.ts";
import { readEnvFile, variablesOfFiles } from "./env-file.ts";
import type { Environment, Surroundings } from "./invocation.ts";
import type { Paste } from "./paste.ts";

export interface Container {
  image: string;
  /** Undefined where the image's own applies. */
  entrypoint: Word[] | undefined;
  command: Word[];
}

/** The options of `docker run` that take no value. */
const SWITCH =
  /^(?:-[ditPq]+|--(?:rm|rmi|detach|interactive|tty|privileged|init|read-only|read-only-tmpfs|publish-all|quiet|replace|no-healthcheck|no-hosts|oom-kill-disable|sig-proxy|disable-content-trust|use-api-socket|env-host|http-proxy|tls-verify|unsetenv-all))$/;

export function isSettingWord({ text }: Word): boolean {
  const name = anyOption(flagOf(text.value.slice(2).split(/[=.]/, 1)[0] ?? ""))?.name;
  return text.value.startsWith("--") && name !== undefined && (isOptionPath(name) || takesJson(name));
}

/** Whether an image's own entrypoint is the server. Of a private image, only the arguments can tell. */
export function startsServer({ image, command }: Container): boolean {
  if (image.includes("vllm-openai")) return true;
  if (/vllm-ascend|router|sglang/.test(image) || command.length === 0) return false;
  const namesModel = command.some(({ text }) => /^--model(?:=|$)/.test(text.value));
  const [first, second] = command;
  const opensWithModel =
    isOptionWord(second) && (first?.text.value.includes("/") || isUnreadable(first?.text.value ?? ""));
  if (!isOptionWord(first) && !(opensWithModel && !/\.(?:sh|py)$/.test(first?.text.value ?? ""))) return false;
  const likely = /vllm/i.test(image) || isUnreadable(image);
  return likely ? namesModel || command.some(isSettingWord) : namesModel && command.some(isSettingWord);
}

interface DockerOption {
  name: string;
  value: Word;
  words: Word[];
}

function splitAtImage(words: readonly Word[]): { options: DockerOption[]; at: number } {
  const options: DockerOption[] = [];
  const named = words.findLastIndex(({ text }) => /vllm-(?:openai|ascend):/.test(text.value));
  let at = 0;
  for (let word = words[at]; word; word = words[++at]) {
    const { value } = word.text;
    // A variable before the image may hold more of Docker's options.
    if (!value.startsWith("-") && !(isUnreadable(value) && at < named)) break;
    if (!value.startsWith("-") || SWITCH.test(value)) continue;
    // Switches may stand before a short option that takes a value, as in `-dp 8000:8000`.
    const [head = "", long, short] = /^(?:(--[^=]+)=?|-[ditPq]*([a-zA-Z])=?)/.exec(value) ?? [];
    const isAttached = head.length < value.length || head.endsWith("=");
    const next = isAttached ? { text: slice(word.text, head.length) } : words[++at];
    if (next) options.push({ name: long ?? `-${short}`, value: next, words: isAttached ? [word] : [word, next] });
  }
  return { options, at };
}

/** What a command that starts a container says of it. */
export interface ContainerRun extends Pick<Surroundings, "environment" | "directory" | "mounts" | "label"> {
  container: Container;
  imageWord: Word;
}

/** Reads the words after `docker run`. Of the host's variables, only those named by `-e` get in. */
export function readDockerRun(words: readonly Word[], outer: Surroundings, paste: Paste): ContainerRun | undefined {
  const host = outer.environment;
  const { options, at } = splitAtImage(words);
  const imageWord = words[at];
  if (!imageWord) return undefined;
  const settings = options.filter(({ name }) => name === "-e" || name === "--env");
  const all = (...names: string[]): string[] =>
    options.filter(({ name }) => names.includes(name)).map(({ value }) => value.text.value);
  const fromFiles = variablesOfFiles(all("--env-file"), (file) => readEnvFile(file, "docker"), paste, outer);
  const variables = new Map(fromFiles.variables);
  for (const setting of settings) {
    const { text } = setting.value;
    const [name = ""] = text.value.split("=", 1);
    const passedOn = host.variables.get(name)?.value ?? detached(unknown(name));
    const value = name === text.value ? passedOn : slice(text, name.length + 1);
    variables.set(name, { value, remove: () => removeWords(setting.words) });
  }
  const additions: Environment["additions"] = (name, value) => {
    const neighbour = settings.at(-1) ?? options.at(-1);
    const flag = settings.at(-1)?.name ?? "-e";
    const after = neighbour?.words.at(-1)?.place;
    const before = imageWord.place && { ...imageWord.place, index: imageWord.place.index - 1 };
    return [after, before].flatMap((place) =>
      place && place.index >= 0 ? [[insertWords(place, [flag, `${name}=${value}`], neighbour?.words[0]?.place)]] : [],
    );
  };
  const last = (name: string): Word | undefined => options.findLast((option) => option.name === name)?.value;
  const entrypoint = last("--entrypoint");
  const container = {
    image: imageWord.text.value,
    entrypoint: entrypoint && [{ text: entrypoint.text.value === "" ? detached("env") : entrypoint.text }],
    command: words.slice(at + 1),
  };
  return {
    container,
    imageWord,
    environment: { variables, additions, isPartial: fromFiles.isPartial },
    label: all("--name").at(-1),
    directory: all("-w", "--workdir").at(-1),
    mounts: mountsWithin(outer, [...all("-v", "--volume"), ...all("--mount").map(asVolume)]),
  };
}

/** `type=bind,source=a,target=b` as `a:b`. */
function asVolume(mount: string): string {
  const field = (keys: string): string => new RegExp(`(?:^|,)(?:${keys})=([^,]*)`).exec(mount)?.[1] ?? "";
  return `${field("source|src")}:${field("target|destination|dst")}`;
}

export function mountsWithin(
  { directory, mounts = [] }: Whereabouts,
  written: readonly string[],
): Whereabouts["mounts"] {
  const own = written.flatMap(mountOf).map(({ outside, inside }) => ({ outside: within(directory, outside), inside }));
  return [...mounts, ...own];
}
