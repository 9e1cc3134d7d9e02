import { INPUT_LIMITS, InputError, isJsonObject, type Json, type JsonObject } from "@rungs/planner/deployment";
import type { Node } from "jsonc-parser";
import type { Span } from "../text/span.ts";
import type { Text } from "../text/text.ts";
import { spanOf } from "../text/trace.ts";
import { isUnknown, isUnreadable, show, unknown, unknownNames } from "../text/unknown.ts";
import { spanOfWord, type Word } from "../text/word.ts";
import { isRead } from "./argument-names.ts";
import { typeCompilationConfig } from "./compilation-config.ts";
import { type ConfigReader, withConfigFile } from "./config-file.ts";
import { flagOf, type Grammar, isBefore } from "./grammar.ts";
import { propertiesOf } from "./json-text.ts";
import { Rejection, type Remark, remark, strayCharacter } from "./report.ts";
import { type Entry, type Scan, scanWords, spanOfEntry } from "./scan.ts";
import { holdsUnknown, readEntry, takesJson } from "./values.ts";
import { nest } from "./write-json.ts";

export interface ParsedArguments {
  model: string | null;
  args: JsonObject;
  /** Paths of the options and keys whose values cannot be read. */
  unreadable: string[];
  unresolved: string[];
  /** Every use of each option, in order. */
  uses: Map<string, Entry[]>;
  spans: Record<string, Span>;
  remarks: Remark[];
}

/** Never kept, so that nothing downstream can show or share them. */
const SECRETS = new Set(["api_key", "hf_token"]);
const MOST_STRAY_WORDS = 100;
const NOT_SETTINGS = new Set(["model", "config"]);

/** The uses that decide an option: the dotted keys of the spelling that first appears latest, or else the last use. */
export function decidingUses(uses: readonly Entry[]): Entry[] {
  const dotted = uses.filter(({ keys }) => keys.length > 0);
  const spelling = [...new Set(dotted.map((entry) => entry.spelling))].at(-1);
  return spelling === undefined ? uses.slice(-1) : dotted.filter((entry) => entry.spelling === spelling);
}

/** Merges in place. The objects here have no prototype, so `__proto__` is a key like any other. */
function merge(into: Json | undefined, value: Json): Json {
  if (Array.isArray(into) && Array.isArray(value)) {
    for (const item of value) into.push(item);
    return into;
  }
  if (!isJsonObject(value)) return value;
  const merged: JsonObject = isJsonObject(into) ? into : Object.create(null);
  for (const [key, inner] of Object.entries(value)) merged[key] = merge(merged[key], inner);
  return merged;
}

function nested(entry: Entry, grammar: Grammar): Json {
  if (entry.words[0].pair?.isMapping && isBefore(grammar, 14)) {
    const text = `vLLM ${grammar.release} cannot read a mapping in a config file. Give ${flagOf(entry.name)} as JSON in a string.`;
    throw new Rejection(text, "invalid-json");
  }
  if (entry.keys.length > INPUT_LIMITS.nesting) {
    throw new InputError(`A dotted key is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
  }
  return nest(entry.keys, readEntry(entry));
}

/** Leaves out what is unknown, and lists its paths. */
function readablePart(path: string, value: Json, unreadable: string[]): Json | undefined {
  if (!isJsonObject(value)) {
    if (!holdsUnknown(value)) return value;
    unreadable.push(path);
    return undefined;
  }
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const readable = readablePart(`${path}.${key}`, inner, unreadable);
    return readable === undefined ? [] : [[key, readable]];
  });
  return entries.length === 0 && Object.keys(value).length > 0 ? undefined : Object.fromEntries(entries);
}

function addKeySpans(path: string, node: Node, text: Text, spans: Record<string, Span>): void {
  for (const [key, value] of node.type === "object" ? propertiesOf(node) : []) {
    const span = isRead(`${path}.${key}`) && spanOf(text, value.parent?.offset, value.offset + value.length);
    if (!span) continue;
    spans[`${path}.${key}`] = span;
    addKeySpans(`${path}.${key}`, value, text, spans);
  }
}

function addSpans({ name, keys, values: [text], json }: Entry, span: Span, spans: Record<string, Span>): void {
  const path = [name, ...keys].join(".");
  spans[name] ??= span;
  spans[path] = span;
  if (text && json && "tree" in json) addKeySpans(path, json.tree, text, spans);
}

function readOption(name: string, uses: Entry[], grammar: Grammar, parsed: ParsedArguments): Json {
  const { remarks, spans } = parsed;
  const attempt = (span: Span | undefined, read: () => Json): Json => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      remarks.push(remark("error", error.message, span, error.problem));
      return unknown("");
    }
  };
  const deciding = new Set(decidingUses(uses));
  let value: Json | undefined;
  for (const entry of uses) {
    const span = spanOfEntry(entry);
    // The engine converts every use, so a bad one stops it even where a later one wins.
    const read = attempt(span, () => nested(entry, grammar));
    if (deciding.has(entry)) {
      value = merge(value, read);
      if (span) addSpans(entry, span, spans);
    } else if (takesJson(name) && !entry.words[0].pair) {
      const text = `This ${entry.spelling} has no effect: another use of the option replaces it whole.`;
      remarks.push(remark("warning", text, span));
    }
  }
  const config = value ?? null;
  if (name !== "compilation_config" || !isJsonObject(config)) return config;
  return attempt(spans[name], () =>
    typeCompilationConfig(config, grammar, (severity, text, path) =>
      remarks.push(remark(severity, text, spans[path] ?? spans[name])),
    ),
  );
}

function describePlace(word: Word, words: readonly Word[]): string {
  const flag = words.slice(0, words.indexOf(word)).findLast(({ text }) => /^-/.test(show(text.value)));
  return flag ? `A word after ${show(flag.text.value)}` : "A word before the options";
}

function readModel({ positionals }: Scan, words: readonly Word[], parsed: ParsedArguments): void {
  const flag = parsed.uses.get("model")?.at(-1);
  const onCommandLine = flag !== undefined && !flag.words[0].pair;
  const known = positionals.find(({ text }) => !isUnknown(text.value));
  const [first] = positionals;
  // Of two words, one that is nothing but a variable may well be empty or hold options.
  const positional =
    onCommandLine && !known ? undefined : positionals.length > 1 && known?.text.value.includes("/") ? known : first;
  const name = (positional?.text ?? flag?.values[0])?.value;
  parsed.model = name === undefined || isUnknown(name) ? null : name;
  const span = positional ? spanOfWord(positional) : flag && spanOfEntry(flag);
  if (span) parsed.spans.model = span;
  for (const word of positionals.filter((other) => other !== positional).slice(0, MOST_STRAY_WORDS)) {
    const { value } = word.text;
    const cause = strayCharacter(value) || (/^(?:true|false)$/i.test(value) ? " A switch takes no value." : "");
    parsed.remarks.push(
      isUnreadable(value) || /^(?:\.{3}|…)$/.test(value)
        ? remark(
            "warning",
            `What ${show(value)} adds here cannot be read. Any options in it are left out.`,
            spanOfWord(word),
            "options-unread",
          )
        : remark(
            "error",
            `${show(value) === "…" ? describePlace(word, words) : `"${show(value)}"`} belongs to no option, so vLLM refuses the command.${cause}`,
            spanOfWord(word),
          ),
    );
  }
}

/** Reads the words after `vllm serve` as the engine does, and keeps what can be read of a command that it refuses. */
export function parseArguments(words: readonly Word[], grammar: Grammar, readConfig: ConfigReader): ParsedArguments {
  const remarks: Remark[] = [];
  const scan = withConfigFile(scanWords(words, grammar, remarks), words[0], grammar, readConfig, remarks);
  const parsed: ParsedArguments = {
    model: null,
    args: {},
    unreadable: [],
    unresolved: [],
    uses: new Map(),
    spans: {},
    remarks,
  };
  for (const entry of scan.entries) {
    if (!parsed.uses.get(entry.name)?.push(entry)) parsed.uses.set(entry.name, [entry]);
  }
  for (const [name, uses] of parsed.uses) {
    const value = readOption(name, uses, grammar, parsed);
    if (SECRETS.has(name) || NOT_SETTINGS.has(name)) continue;
    const readable = readablePart(name, value, parsed.unreadable);
    if (readable !== undefined && readable !== null) parsed.args[name] = readable;
  }
  readModel(scan, words, parsed);
  const texts = [...words.map(({ text }) => text), ...scan.entries.flatMap(({ values }) => values)];
  parsed.unresolved = texts.flatMap(({ value }) => unknownNames(value));
  return parsed;
}
