import { anyOption, flagOf } from "../../arguments/grammar.ts";
import { readLaunches } from "../../launch/launches.ts";
import type { Paste } from "../../launch/paste.ts";
import { mentionsServer } from "../../launch/program.ts";
import type { Format } from "../../launch/types.ts";
import { slice, type Text } from "../../text/text.ts";
import { hasPrompt, isProse } from "../shell/terminal.ts";
import { withConfigFiles, yamlReaders } from "./load.ts";

const OPENS_YAML = /^\s*(?:(?:- +)?["']?[a-z][\w./-]*["']?:(?:\s|$)|[{[]\s*(?:["{]|$|[a-z]\w*: ))/;
const WRAPPER_KEY =
  /^[ \t\uFEFF]{0,80}(?:- +)?(?:services|servingEngineSpec|containers|apiVersion|image|recipe_version|container|cmd|model_loading_config):|(?:"|[{,]\s{0,80})(?:services|servingEngineSpec|containers|model_loading_config)"?\s*:/m;
/** A container's lists, copied without what is around them. */
const ARGUMENT_LIST =
  /^[ \t\uFEFF]{0,80}(?:- +)?(?:command|args|entrypoint):(?: *\[|(?: +#.*| *)\r?\n[ \t]*(?:- |\[))/m;
/** YAML would indent it. The keys above it are labels, as in an issue's `image: …`. */
const BARE_COMMAND = /^(?:\$ )?(?:vllm serve|docker run|python[\d.]* -m vllm)\b/m;
const KEY = /^[ \t\uFEFF]{0,16}["']?([\w-]+)["']?:(?:\s|$)/gm;

/** Where the YAML starts, below any title or command that printed it. Undefined if something else comes first. */
function startOfYaml(text: string): number | undefined {
  let start = 0;
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (OPENS_YAML.test(line)) return start;
    if (/^\s*(?:#|---|%YAML|\{[{%][^"]|$)/.test(line)) continue;
    if (!hasPrompt(line) && !isProse(line) && !/^\S+\.ya?ml:?\s*$/.test(line)) return undefined;
    start = index + line.length;
  }
  return undefined;
}

/** A `--config` file: its keys are options, and it starts nothing itself. */
export function looksLikeConfig(text: string): boolean {
  const start = startOfYaml(text);
  if (
    start === undefined ||
    /^\s*[{[]/.test(text.slice(start)) ||
    WRAPPER_KEY.test(text) ||
    mentionsServer(text.replace(/(?<!\S)#.*/g, ""))
  )
    return false;
  for (const [, key = ""] of text.matchAll(KEY)) if (anyOption(flagOf(key))) return true;
  return false;
}

function holdsScript(text: string): boolean {
  return /^[ \t-]{0,80}\w+: +[|>][-+]?\r?$/m.test(text) && mentionsServer(text);
}

export function looksLikeYaml(text: string): boolean {
  if (startOfYaml(text) === undefined || BARE_COMMAND.test(text)) return false;
  return WRAPPER_KEY.test(text) || ARGUMENT_LIST.test(text) || holdsScript(text) || looksLikeConfig(text);
}

export function findInYaml(text: Text, paste: Paste, context: readonly string[] = []): string {
  const start = startOfYaml(text.value) ?? 0;
  return yamlReaders().findInYaml(slice(text, start), paste, [text.value.slice(0, start), ...context]);
}

export const yamlFormat: Format = {
  recognises: looksLikeYaml,
  read: (text, options) => readLaunches(text, findInYaml, withConfigFiles(options)),
};
