import type { Span } from "../text/span.ts";
import { slice, type Text } from "../text/text.ts";
import { cover } from "../text/trace.ts";
import { isUnknown, isUnreadable, show } from "../text/unknown.ts";
import { spanOfWord, type Word } from "../text/word.ts";
import { anyOption, droppedAfter, findOptions, flagOf, type Grammar, isBefore, type KnownOption } from "./grammar.ts";
import type { ParsedJson } from "./json-text.ts";
import { type Remark, remark, strayCharacter } from "./report.ts";

/** One use of an option. */
export interface Entry extends KnownOption {
  /** Up to the first dot, such as `-cc`. Dotted keys merge only within one spelling. */
  spelling: string;
  /** The dotted keys after the name. */
  keys: string[];
  /** `key+`: the value is split at commas. */
  appends: boolean;
  /** The flag, and the words that it took. */
  words: [Word, ...Word[]];
  values: Text[];
  /** The value's syntax, once it has been read as JSON. */
  json?: ParsedJson;
}

export interface Scan {
  entries: Entry[];
  positionals: Word[];
}

type Head = Pick<Entry, "spelling" | "keys" | "appends"> & { attached?: Text };

export function spanOfEntry({ words }: Entry): Span | undefined {
  return cover(words.map(spanOfWord));
}

export function isOptionWord(word: Word | undefined): boolean {
  const value = word?.text.value ?? "";
  return /^-[^\s=]+(?:=|$)/.test(value) && !/^-\d*\.?\d+$/.test(value);
}

function splitHead({ text }: Word): Head {
  // Only a name of one letter may run into its value.
  if (/^-[Oq][^.=]/.test(text.value))
    return { spelling: text.value.slice(0, 2), keys: [], appends: false, attached: slice(text, 2) };
  const equals = text.value.indexOf("=");
  const head = equals < 0 ? text.value : text.value.slice(0, equals);
  const appends = head.includes(".") && head.endsWith("+");
  const [name = "", ...keys] = (appends ? head.slice(0, -1) : head).split(".");
  const spelling = name.startsWith("--") ? name.replaceAll("_", "-") : name;
  return { spelling, keys, appends, attached: equals < 0 ? undefined : slice(text, equals + 1) };
}

/** `-O` was short for `--compilation-config` before it became the optimisation level. */
function levelOption(head: Head, value: string, grammar: Grammar, report: Reporter): KnownOption {
  const asConfig = head.keys.length > 0 || value.trimStart().startsWith("{");
  if (!asConfig && !isBefore(grammar, 12)) return { name: "optimization_level", arity: "one", negated: false };
  if (!asConfig) head.keys = ["level"];
  else if (!isBefore(grammar, 13)) {
    report(
      grammar.release ? "error" : "warning",
      "Only old releases take -O for the compilation config. Write -cc in its place.",
    );
  }
  return { name: "compilation_config", arity: "one", negated: false };
}

type Reporter = (severity: Remark["severity"], text: string, problem?: Remark["problem"]) => void;

function unknownOption(spelling: string, matches: KnownOption[], grammar: Grammar, report: Reporter): KnownOption {
  const [meant] = findOptions(
    spelling
      .replace(/^--(?=\w+$)/, "-")
      .replace(/\d+$/, "")
      .toLowerCase(),
    grammar,
  );
  const choices = matches
    .slice(0, 3)
    .map(({ name }) => flagOf(name))
    .join(", ");
  const last = droppedAfter(spelling, grammar);
  const advice = last
    ? ` It was dropped after ${last}: remove it.`
    : meant
      ? ` Did you mean ${flagOf(meant.name)}?`
      : choices && ` It is the start of several, such as ${choices}.`;
  const detail = strayCharacter(spelling) || advice;
  if (isUnknown(spelling))
    report("warning", `The name of the option ${show(spelling)} cannot be read.`, "options-unread");
  else if (grammar.listed) report("error", `vLLM ${grammar.listed} has no option ${show(spelling)}.${detail}`);
  else
    report(
      "note",
      `${show(spelling)} is not an option that Rungs knows, so it is left out. vLLM may refuse it.${detail}`,
    );
  return anyOption(spelling) ?? { name: "", arity: "many", negated: false };
}

function identify(head: Head, next: Word | undefined, grammar: Grammar, report: Reporter): KnownOption {
  if (head.spelling === "-O") return levelOption(head, (head.attached ?? next?.text)?.value ?? "", grammar, report);
  const matches = findOptions(head.spelling, grammar);
  return matches.length === 1 && matches[0] ? matches[0] : unknownOption(head.spelling, matches, grammar, report);
}

const MOST_VALUES = { flag: 0, boolean: 0, one: 1, optional: 1, many: Number.POSITIVE_INFINITY };

/** Groups words into options and their values, as vLLM's parser does. */
export function scanWords(words: readonly Word[], grammar: Grammar, remarks: Remark[]): Scan {
  const scan: Scan = { entries: [], positionals: [] };
  for (let index = 0; index < words.length; ) {
    const word = words[index++] as Word;
    if (!isOptionWord(word)) {
      scan.positionals.push(word);
      continue;
    }
    const report: Reporter = (severity, text, problem) =>
      remarks.push(remark(severity, text, spanOfWord(word), problem));
    const head = splitHead(word);
    const option = identify(head, words[index], grammar, report);
    const { name, arity, negated } = option;
    const { spelling, keys, appends, attached } = head;
    const values = attached ? [attached] : [];
    const entry: Entry = { name, arity, negated, spelling, keys, appends, words: [word], values };
    const most = attached ? 0 : head.keys.length > 0 ? 1 : MOST_VALUES[option.arity];
    // The value of a dotted key may start with a dash: `-cc.custom_ops+ -rms_norm`.
    const isValue = (next: Word): boolean => !isOptionWord(next) || (head.appends && !next.text.value.startsWith("--"));
    for (let next = words[index]; next && entry.values.length < most && isValue(next); next = words[++index]) {
      entry.words.push(next);
      entry.values.push(next.text);
    }
    if (option.name !== "") scan.entries.push(entry);
    // An option that we do not know may be a switch, and the word after it the model.
    else if (index === words.length && scan.positionals.length === 0) scan.positionals.push(...modelAmong(entry, scan));
  }
  return scan;
}

function modelAmong({ words }: Entry, { entries }: Scan): Word[] {
  if (entries.some(({ name }) => name === "model")) return [];
  return words
    .slice(1)
    .slice(-1)
    .filter(({ text }) => text.value.includes("/") || isUnreadable(text.value));
}
