import { isJsonObject, type Json } from "@rungs/planner/deployment";
import { isMap, isScalar, isSeq } from "yaml";
import { parseJsonText } from "../../arguments/json-text.ts";
import { editJson, nest, SPACED, spellJson } from "../../arguments/write-json.ts";
import { yamlText } from "../../text/quoting.ts";
import { insertAfter, removeItems, separatorLike } from "../../text/row.ts";
import type { Span } from "../../text/span.ts";
import type { Change } from "../../text/text.ts";
import { replace } from "../../text/trace.ts";
import type { Word, WordRow } from "../../text/word.ts";
import { extentOf, type Field, fieldOf, type Item, isFlow, itemsOf, writtenText } from "./document.ts";
import { scalarText } from "./scalar.ts";

function isJsonDocument({ source }: Item): boolean {
  return /^\s*(?:\{|\[\s*")/.test(source.value);
}

export function spellText(item: Item, text: string): string {
  return isJsonDocument(item) ? JSON.stringify(text) : yamlText(text);
}

/** The items of a list, or the fields of a mapping. */
export function rowOf(item: Item): WordRow {
  const { node, source } = item;
  const items = isMap(node)
    ? node.items.map(({ key, value }) => ({ from: key.range[0], to: extentOf(value ?? key, source).to }))
    : isSeq(node)
      ? node.items.map((inner) => extentOf(inner, source))
      : [];
  const lastFlag = items.findLast(({ from }) => /^["']?-/.test(source.value.slice(from, from + 2)));
  const quoted = source.value[(lastFlag ?? items.at(-1))?.from ?? 0] === '"';
  const spell = (word: string): string => {
    if (quoted && !word.includes('"')) return JSON.stringify(word);
    return !isJsonDocument(item) && /^[\w-]+=[\w./-]+$/.test(word) ? word : spellText(item, word);
  };
  return { source, items, spell, inline: isFlow(item) ? ", " : undefined, continuation: isFlow(item) ? "," : "" };
}

export function listWords(list: Item): Word[] {
  const row = rowOf(list);
  return itemsOf(list).map((item, index) => ({ text: scalarText(item), place: { row, index } }));
}

/** Adds to the end of a list or mapping. `written` gets the start of a further line of the same entry. */
export function append(item: Item, written: (nextLine: string) => string): Change {
  const row = rowOf(item);
  const last = row.items.length - 1;
  const { from } = extentOf(item.node, item.source);
  if (last < 0) return { text: item.source, from: from + 1, to: from + 1, insert: written("") };
  const separator = separatorLike(row, last);
  const nextLine = separator.replaceAll("-", " ");
  return insertAfter(row, last, (isMap(item.node) ? nextLine : separator) + written(nextLine));
}

function spellValue(item: Item, value: Json): string {
  return typeof value === "string" ? spellText(item, value) : spellJson(value, SPACED);
}

export function addField(owner: Item, key: string, value: Json): Change {
  return append(owner, () => `${spellText(owner, key)}: ${spellValue(owner, value)}`);
}

export function removeField({ owner, index }: Field): Change {
  return removeItems(rowOf(owner), index);
}

/** Items that stay keep their lines, and so their comments. */
function editBlockList(list: Item, values: readonly Json[]): Change[] {
  const row = rowOf(list);
  const separator = separatorLike(row, 0);
  const indexOf = new Map(row.items.map(({ from, to }, index) => [row.source.value.slice(from, to), index]));
  const kept = new Set<number>();
  const changes: Change[] = [];
  let anchor = -1;
  let added: string[] = [];
  for (const written of values.map((value) => spellValue(list, value))) {
    const index = indexOf.get(written) ?? -1;
    if (index > anchor) {
      const { from } = row.items[index] as Span;
      changes.push({ text: row.source, from, to: from, insert: added.map((item) => item + separator).join("") });
      kept.add(index);
      anchor = index;
      added = [];
    } else added.push(written);
  }
  if (anchor < 0) {
    const { from, to } = extentOf(list.node, list.source);
    return [replace(list.source, `- ${added.join(separator)}`, from, to)];
  }
  return [
    ...changes,
    insertAfter(row, anchor, added.map((item) => separator + item).join("")),
    ...[...row.items.keys()].filter((index) => !kept.has(index)).map((index) => removeItems(row, index)),
  ];
}

function replaceValue(field: Field, value: Json): Change[] {
  const { owner, value: item } = field;
  const { from, to } = rowOf(owner).items[field.index] ?? { from: 0, to: 0 };
  if (item && isScalar(item.node) && item.node.type !== "PLAIN" && typeof value === "string")
    return [replace(scalarText(item), value)];
  if (item && isSeq(item.node) && !isFlow(item) && Array.isArray(value) && value.length > 0)
    return editBlockList(item, value);
  const tight = item && isFlow(item) && /\d,\d/.test(writtenText(item));
  const spelled = tight ? JSON.stringify(value) : spellValue(owner, value);
  const key = owner.source.value.slice(from, owner.source.value.indexOf(":", from));
  return [replace(owner.source, `${key}: ${spelled}`, from, to)];
}

/** Sets or, for undefined, removes a field's value or a key inside it, which may be YAML or JSON in a string. */
export function editField(field: Field, keys: readonly string[], value: Json | undefined): Change[] {
  const [key, ...rest] = keys;
  const { value: item } = field;
  if (key === undefined && value === undefined) return [removeField(field)];
  if (item && isScalar(item.node) && (key !== undefined || isJsonObject(value))) {
    const text = scalarText(item);
    const parsed = parseJsonText(text, true);
    if ("tree" in parsed) return editJson(text, parsed.tree, keys, value);
  }
  if (item && isMap(item.node) && key !== undefined) {
    const inner = fieldOf(item, key);
    if (inner) return editField(inner, rest, value);
    return value === undefined ? [] : [addField(item, key, nest(rest, value))];
  }
  return value === undefined ? [] : replaceValue(field, nest(keys, value));
}
