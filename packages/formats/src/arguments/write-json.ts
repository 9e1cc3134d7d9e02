import { isJsonObject, type Json } from "@rungs/planner/deployment";
import type { Node } from "jsonc-parser";
import { insertAfter, type Row, removeItems, separatorLike } from "../text/row.ts";
import type { Change, Text } from "../text/text.ts";
import { replace } from "../text/trace.ts";
import { propertiesOf } from "./json-text.ts";

export interface JsonStyle {
  colon: string;
  comma: string;
  listComma: string;
}

export const COMPACT: JsonStyle = { colon: ":", comma: ",", listComma: "," };
export const SPACED: JsonStyle = { colon: ": ", comma: ", ", listComma: ", " };

/** The spacing that a JSON text already has. */
export function styleOf(source: string): JsonStyle {
  const colon = /"( ?: ?)/.exec(source)?.[1] ?? ":";
  const comma = /(, ?)"/.exec(source)?.[1] ?? (colon.endsWith(" ") ? ", " : ",");
  return { colon, comma, listComma: /\d(, ?)\d/.exec(source)?.[1] ?? comma };
}

export function spellJson(value: Json, style: JsonStyle): string {
  if (Array.isArray(value)) return `[${value.map((item) => spellJson(item, style)).join(style.listComma)}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => JSON.stringify(key) + style.colon + spellJson(inner, style))
    .join(style.comma)}}`;
}

export function nest(keys: readonly string[], value: Json): Json {
  return keys.reduceRight((inner: Json, key) => ({ [key]: inner }), value);
}

function rowOf(source: Text, node: Node, inline: string): Row {
  const items = (node.children ?? []).map(({ offset, length }) => ({ from: offset, to: offset + length }));
  return { source, items, inline, continuation: "," };
}

/** Sets or, for undefined, removes a nested key, and leaves the rest of the text as it is. */
export function editJson(text: Text, node: Node, keys: readonly string[], value: Json | undefined): Change[] {
  const style = styleOf(text.value);
  const [key, ...rest] = keys;
  const properties = node.type === "object" ? propertiesOf(node) : [];
  if (key === undefined || properties.length === 0) {
    if (value === undefined) return [];
    const listed = node.type === "array" && (node.children?.length ?? 0) > 1;
    const listComma = listed ? separatorBetween(text, node) : style.listComma;
    return [
      replace(text, spellJson(nest(keys, value), { ...style, listComma }), node.offset, node.offset + node.length),
    ];
  }
  const row = rowOf(text, node, style.comma);
  const index = properties.findLastIndex(([name]) => name === key);
  const child = properties[index]?.[1];
  if (child)
    return value === undefined && rest.length === 0 ? [removeItems(row, index)] : editJson(text, child, rest, value);
  if (value === undefined) return [];
  const last = properties.length - 1;
  return [
    insertAfter(
      row,
      last,
      separatorLike(row, last) + JSON.stringify(key) + style.colon + spellJson(nest(rest, value), style),
    ),
  ];
}

function separatorBetween(text: Text, { children: [first, second] = [] }: Node): string {
  return first && second ? text.value.slice(first.offset + first.length, second.offset) : ",";
}
