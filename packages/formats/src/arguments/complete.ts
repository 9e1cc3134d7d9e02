import { isOptionPath, OPTION_PATHS, OPTIONS, type OptionPath } from "@rungs/planner/deployment";
import { findOptions, flagOf, type Grammar, grammarOf } from "./grammar.ts";

export interface Completions {
  /** How many characters before the cursor they replace. */
  typed: number;
  options: { text: string; path?: OptionPath }[];
}

function optionNamed(flag: string, grammar: Grammar): string | undefined {
  const [option, other] = findOptions(flag.replaceAll("_", "-"), grammar);
  return other ? undefined : option?.name;
}

function valuesOf(path: string): string[] {
  const { kind, choices = [] } = isOptionPath(path) ? OPTIONS[path].type : {};
  return kind === "boolean" && path.includes(".") ? ["true", "false"] : [...choices];
}

/** The paths under an option that this release has. Only for `compilation_config` does its parser list them all. */
function keysUnder(name: string | undefined, grammar: Grammar): string[] {
  const all = name === "compilation_config" ? [...grammar.keys.keys()] : OPTION_PATHS;
  return all.filter((path) => path.startsWith(`${name}.`));
}

function offer(typed: string, entries: [text: string, path?: string][]): Completions | undefined {
  const options = [...new Map(entries.map(([text, path = ""]) => [text, isOptionPath(path) ? path : undefined]))];
  return options.length === 0
    ? undefined
    : { typed: typed.length, options: options.map(([text, path]) => ({ text, path })) };
}

/** The path of the object that is open at the end of some JSON, or undefined if none is. */
function openObject(json: string): string[] | undefined {
  const open: string[] = [];
  for (const [token, key = ""] of json.matchAll(/(?:"(\w+)"\s*:\s*)?\{|\}/g)) {
    if (token === "}") open.pop();
    else open.push(key);
  }
  return open.length > 0 ? open.slice(1) : undefined;
}

function inJson(before: string, grammar: Grammar): Completions | undefined {
  const start = Array.from(before.matchAll(/(--?[a-z][\w-]*)[\s="'\\-]{1,40}(?=\{)/g)).at(-1);
  const json = start ? before.slice(start.index + start[0].length).replaceAll('\\"', '"') : "";
  const inner = openObject(json);
  if (!start || !inner) return undefined;
  const name = optionNamed(start[1] ?? "", grammar);
  const owner = [name, ...inner].join(".");
  const [, key, value] = /"(\w+)"\s*:\s*"?(\w*)$/.exec(json) ?? [];
  if (value !== undefined)
    return offer(
      value,
      valuesOf(`${owner}.${key}`).map((each) => [each]),
    );
  const typed = /[{,]\s*"(\w*)$/.exec(json)?.[1];
  const keys = keysUnder(name, grammar).filter((path) => path.startsWith(`${owner}.`));
  const next = keys.map((path) => path.slice(owner.length + 1).split(".", 1)[0] ?? "");
  return typed === undefined
    ? undefined
    : offer(
        typed,
        next.map((each) => [each, `${owner}.${each}`]),
      );
}

/** What may come next after some text: an option of the release, a dotted or JSON key, a value, or a variable. */
export function completionsAt(before: string, release: string | undefined): Completions | undefined {
  const grammar = grammarOf(release);
  const json = inJson(before, grammar);
  if (json) return json;

  const [, flag = "", keys = "", value] =
    /(?<![\w-])(--?[a-z][\w-]*)((?:\.\w+)*)(?:=| +|",? +"?|\s+- )(?!-)["']?([\w.]*)$/.exec(before) ?? [];
  if (value !== undefined)
    return offer(
      value,
      valuesOf(`${optionNamed(flag, grammar)}${keys}`).map((each) => [each]),
    );

  const [, owner = "", dotted] = /(?<![\w-])(--?[a-z][\w-]*)\.([\w.]*)$/.exec(before) ?? [];
  const name = optionNamed(owner, grammar);
  if (dotted !== undefined)
    return offer(
      dotted,
      keysUnder(name, grammar).map((path) => [path.slice(`${name}.`.length), path]),
    );

  const started = /(?<=^|[\s"'[,])--[\w-]*$/.exec(before)?.[0];
  const flags = [...grammar.options].filter(([spelling]) => spelling.startsWith("--"));
  if (started)
    return offer(
      started,
      flags.map(([spelling, option]) => [spelling, spelling === flagOf(option.name) ? option.name : undefined]),
    );

  const variable = /\b(?:VLLM|HCCL|ASCEND|TORCH)_\w*$/.exec(before)?.[0];
  const variables = OPTION_PATHS.filter((path) => path.startsWith("env."));
  return variable
    ? offer(
        variable,
        variables.map((path) => [path.slice("env.".length), path]),
      )
    : undefined;
}
