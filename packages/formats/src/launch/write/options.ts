import { type Json, valueAt } from "@rungs/planner/deployment";
import { flagOf } from "../../arguments/grammar.ts";
import { decidingUses } from "../../arguments/parse.ts";
import type { Entry } from "../../arguments/scan.ts";
import { takesJson } from "../../arguments/values.ts";
import { COMPACT, editJson, type JsonStyle, nest, spellJson, styleOf } from "../../arguments/write-json.ts";
import { commonEnds } from "../../text/lists.ts";
import { insertAfter, separatorLike } from "../../text/row.ts";
import { type Change, verbatim } from "../../text/text.ts";
import { replace } from "../../text/trace.ts";
import { insertWords, type Place, removeWords, type Word } from "../../text/word.ts";
import type { Imported } from "../import-invocation.ts";

/** One way to make an edit. Each is tried until reading the result gives what was asked for. */
export type Attempt = Change[];

function spellValue(value: Json, style: JsonStyle): string {
  return typeof value === "string" ? value : spellJson(value, style);
}

export function optionWords(name: string, value: Json, style: JsonStyle = COMPACT): string[] {
  if (typeof value === "boolean") return [flagOf(value ? name : `no_${name}`)];
  return [flagOf(name), ...(Array.isArray(value) ? value : [value]).map((item) => spellValue(item, style))];
}

function removeEntries(entries: readonly Entry[]): Change[] {
  return entries.flatMap(({ words }) => words[0].pair?.remove([]) ?? removeWords(words));
}

/** A variable that is split at spaces cannot hold every word, so the command that uses it comes first. */
function placesAfter(word: Word | undefined): Place[] {
  const places = word?.place?.row.spell === verbatim ? [word.outer, word.place] : [word?.place, word?.outer];
  return places.filter((place) => place !== undefined);
}

function isAttached({ words, values }: Entry): boolean {
  return words.length === 1 && values.length === 1;
}

/** Adds an option after the others, laid out and spelled as they are. */
function addOption({ invocation, parsed }: Imported, name: string, value: Json): Attempt[] {
  const written = [...parsed.uses.values()].flat().filter(({ words }) => !words[0].pair);
  const json = written.find((entry) => takesJson(entry.name) && entry.keys.length === 0)?.values[0]?.value;
  const words = optionWords(name, value, styleOf(json ?? ""));
  const valued = written.filter(({ values }) => values.length === 1);
  const attaches = words.length === 2 && valued.filter(isAttached).length * 2 > valued.length;
  const flags = written.flatMap((entry) => entry.words[0].place ?? []).sort((one, other) => one.index - other.index);
  const like = ({ row }: Place): Place | undefined => {
    const neighbours = flags.filter((flag) => flag.row === row);
    const opensLine = ({ index }: Place): boolean =>
      row.source.value.slice(row.items[index - 1]?.to ?? 0, row.items[index]?.from).includes("\n");
    return neighbours.findLast(opensLine) ?? neighbours.at(-1);
  };
  const places = [
    ...placesAfter(invocation.words.at(-1)),
    ...(invocation.words.length === 0 ? placesAfter(invocation.program) : []),
  ];
  const inline = places.map((place) => [insertWords(place, attaches ? [words.join("=")] : words, like(place))]);
  return [...(invocation.addOption?.(name, value) ?? []), ...inline];
}

function setList(entry: Entry, values: readonly string[]): Attempt[] {
  const [, ...old] = entry.words;
  const last = old.at(-1)?.place;
  if (!last) return [];
  const { head, tail } = commonEnds(
    old.map(({ text }) => text.value),
    values,
  );
  const gone = old.slice(head, old.length - tail);
  const added = values.slice(head, values.length - tail);
  const replaced = gone.slice(0, added.length).map(({ text }, index) => replace(text, added[index] ?? ""));
  const after = entry.words[head + replaced.length]?.place ?? last;
  const separator =
    after.row.inline !== undefined && old.length < 2 ? after.row.inline : separatorLike(last.row, last.index);
  const extra = added
    .slice(gone.length)
    .map((word) => separator + after.row.spell(word))
    .join("");
  return [
    [
      ...replaced,
      ...removeWords(gone.slice(added.length)),
      ...(extra ? [insertAfter(after.row, after.index, extra)] : []),
    ],
  ];
}

/** Writes an option afresh, where its value is missing or is no JSON that could be mended. */
function respell({ words, name }: Entry, value: Json): Attempt[] {
  const [flag, last] =
    [words[0].place, words[0].outer]
      .flatMap((first) => [words.at(-1)?.place, words.at(-1)?.outer].map((end) => [first, end]))
      .find(([first, end]) => first && first.row === end?.row) ?? [];
  if (!flag || !last) return [];
  const { row } = flag;
  const [from, to] = [row.items[flag.index]?.from ?? 0, row.items[last.index]?.to ?? 0];
  const spelled = optionWords(name, value).map(row.spell);
  return [[{ text: row.source, from, to, insert: spelled.join(row.inline ?? separatorLike(row, flag.index)) }]];
}

/** Changes the value of one use, or a key inside it. */
function setInEntry(entry: Entry, keys: readonly string[], value: Json | undefined): Attempt[] {
  const { name, words, values, appends, json } = entry;
  const [{ pair, text: flag }] = words;
  const [text] = values;
  if (pair) return [value === undefined ? pair.remove(keys) : pair.set(keys, value)];
  if (text && json && "tree" in json && (keys.length > 0 || typeof value === "object")) {
    return [editJson(text, json.tree, keys, value)];
  }
  if (value === undefined) return [];
  const isDotted = entry.keys.length > 0;
  if (!isDotted && (!text || json)) {
    const toggled = typeof value === "boolean" && !json ? [[replace(flag, optionWords(name, value).join(""))]] : [];
    return [...toggled, ...respell(entry, nest(keys, value))];
  }
  if (!text) return [];
  if (Array.isArray(value) && appends) return [[replace(text, value.join(","))]];
  if (Array.isArray(value) && !isDotted) return [...setList(entry, value.map(String)), ...respell(entry, value)];
  const spelled = spellValue(nest(keys, value), COMPACT);
  return [[replace(text, spelled)], [replace(text, JSON.stringify(spelled))]];
}

function startsWith(keys: readonly string[], prefix: readonly string[]): boolean {
  return prefix.every((key, index) => keys[index] === key);
}

function editDotted(deciding: readonly Entry[], keys: readonly string[], value: Json | undefined): Attempt[] {
  const within = deciding.filter((entry) => startsWith(entry.keys, keys));
  if (value === undefined && within.length > 0) return [removeEntries(within)];
  const holder = deciding.findLast((entry) => startsWith(keys, entry.keys));
  const others = removeEntries(within.filter((entry) => entry !== holder));
  const inPlace = holder
    ? setInEntry(holder, keys.slice(holder.keys.length), value).map((changes) => [...changes, ...others])
    : [];
  const last = deciding.at(-1);
  if (!last || value === undefined) return inPlace;
  const words = [[last.spelling, ...keys].join("."), spellValue(value, COMPACT)];
  const written = isAttached(last) ? [words.join("=")] : words;
  const anchor = deciding.findLast((entry) => !within.includes(entry)) ?? last;
  const added = placesAfter(anchor.words.at(-1)).map((place) => [
    insertWords(place, written, anchor.words[0].place),
    ...removeEntries(within),
  ]);
  return [...inPlace, ...added];
}

/** Ways to set or remove one key of an option. `whole` is the option's value afterwards. */
export function editOption(
  launch: Imported,
  [name = "", ...keys]: readonly string[],
  whole: Json | undefined,
): Attempt[] {
  const uses = launch.parsed.uses.get(name) ?? [];
  if (whole === undefined) return [removeEntries(uses)];
  const deciding = decidingUses(uses);
  const [first] = deciding;
  const value = valueAt(whole, keys);
  const dotted = first !== undefined && first.keys.length > 0;
  const inPlace = !first ? [] : dotted ? editDotted(deciding, keys, value) : setInEntry(first, keys, value);
  const appended = addOption(launch, name, whole);
  // The last use wins, so one more at the end overrides what cannot be changed where it stands.
  return [...inPlace, ...appended.map((changes) => [...changes, ...removeEntries(uses)]), ...(first ? appended : [])];
}
