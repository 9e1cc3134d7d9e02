import { INPUT_LIMITS, type Json } from "@rungs/planner/deployment";
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { checkItemCount } from "../text/limits.ts";
import type { Text } from "../text/text.ts";
import { errorAt } from "../text/trace.ts";
import { isUnknown, isUnreadable, maskUnreadable, unknownFrom } from "../text/unknown.ts";
import { readSuffixedInteger } from "./numbers.ts";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/;
const STRING_OR_PUNCTUATION = new RegExp(`${STRING.source}|[[\\]{},]`, "gs");
const STRING_OR_NUMBER = new RegExp(`${STRING.source}|[\\d.]+[kmgt]?`, "gis");

/** Refuses what is nested too deep, and counts the items. */
export function measureJson(text: Text): number {
  let depth = 0;
  let items = 1;
  for (const { 0: token, index } of text.value.matchAll(STRING_OR_PUNCTUATION)) {
    if (token === ",") items++;
    else if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}") depth = Math.max(depth - 1, 0);
    if (depth > INPUT_LIMITS.nesting) {
      throw errorAt(text, index, `This JSON is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
    }
  }
  return items;
}

export type ParsedJson = { tree: Node } | { errorOffset: number };

/** Strict JSON, with positions. Unknown values, and with `suffixes` numbers such as `1k`, parse as numbers. */
export function parseJsonText(text: Text, suffixes: boolean): ParsedJson {
  checkItemCount(measureJson(text));
  let masked = maskUnreadable(text.value, "1");
  if (suffixes) {
    const asDigits = (token: string): string =>
      readSuffixedInteger(token) === undefined ? token : token.replace(/[a-z]$/i, "0");
    masked = masked.replace(STRING_OR_NUMBER, asDigits);
  }
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(masked, errors, { disallowComments: true });
    return tree && errors.length === 0 ? { tree } : { errorOffset: errors[0]?.offset ?? 0 };
  } catch (error) {
    // Brackets that do not match can nest without end while the parser recovers.
    if (error instanceof RangeError) return { errorOffset: errors[0]?.offset ?? 0 };
    throw error;
  }
}

/** A key and its value's node, for each property of an object. */
export function propertiesOf(node: Node): [key: string, value: Node][] {
  return (node.children ?? []).map(({ children = [] }) => [children[0]?.value, children[1] as Node]);
}

/** What is unreadable comes out as an unknown string. */
export function jsonValue(node: Node, source: string): Json {
  if (node.type === "array") return (node.children ?? []).map((child) => jsonValue(child, source));
  if (node.type === "object") {
    return Object.fromEntries(propertiesOf(node).map(([key, value]) => [key, jsonValue(value, source)]));
  }
  const written = source.slice(node.offset, node.offset + node.length);
  if (node.type === "string" && !isUnknown(written)) return JSON.parse(written);
  if (isUnreadable(written)) return unknownFrom([written]);
  return node.type === "number" ? (readSuffixedInteger(written) ?? node.value) : node.value;
}

/** The likely cause of invalid JSON, in the operator's terms. */
export function jsonFault(source: string, offset: number): string {
  if (source.trim() === "") return "It is empty.";
  if (/^\s*\{\s*\w+\s*:/.test(source))
    return "Its keys have no double quotes. If the shell took them, put single quotes around the whole value.";
  if (source[offset] === "'") return "JSON takes double quotes only.";
  if (/^(?:True|False|None)\b/.test(source.slice(offset))) return "Write true, false and null in lower case.";
  if (source.slice(0, offset).trimEnd().endsWith(",") && /[\]}]/.test(source[offset] ?? ""))
    return "Remove the comma before the closing bracket.";
  if (source.slice(offset).trim() === "") return "It ends before its brackets are closed.";
  return `It goes wrong at its character ${offset + 1}.`;
}
