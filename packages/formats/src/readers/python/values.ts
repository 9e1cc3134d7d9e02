import type { SyntaxNode } from "@lezer/common";
import { isJsonObject, type Json } from "@rungs/planner/deployment";
import type { Text } from "../../text/text.ts";
import { unknown, unknownFrom } from "../../text/unknown.ts";
import type { Item } from "./syntax.ts";

/** A value remembers the expression that made it. A name passes it on unchanged, so an edit finds its assignment. */
export type Value = Plain | Mapping;

/** What cannot be known is an unknown string, at any depth. */
export interface Plain {
  json: Json;
  node: SyntaxNode;
  /** Of a text: where it is written, if it can be changed there. Few texts are asked. */
  trace?: () => Text | undefined;
  /** Of a list of words, or of the text that joins them with spaces. */
  words?: ListedWord[];
}

/** One item of a list, and the brackets that it is written in. */
export interface ListedWord {
  value: Value;
  node: SyntaxNode;
  list?: SyntaxNode;
}

/** A dictionary, or the keywords of a config object or of an engine. */
export interface Mapping {
  entries: Map<string, Entry>;
  node: SyntaxNode;
  /** Where another key can be written. */
  brackets?: SyntaxNode;
  /** An unknown string, if keys that cannot be known were spread into it. */
  hidden?: string;
}

export interface Entry {
  value: Value;
  /** Absent where it is not written by itself, as in JSON text. */
  site?: { item: Item } | { statement: SyntaxNode };
}

export function isMapping(value: Value | undefined): value is Mapping {
  return value !== undefined && "entries" in value;
}

/** The unknown result of working on these values. */
export function unknownValue(node: SyntaxNode, inputs: readonly (Value | undefined)[] = []): Plain {
  const names = inputs.flatMap((input) => (isMapping(input) ? input.hidden : input?.json));
  return { json: unknownFrom(names.filter((name) => typeof name === "string")), node };
}

export function unknownVariable(name: string, node: SyntaxNode): Plain {
  return { json: unknown(name), node };
}

export function fromJson(json: Json, node: SyntaxNode): Value {
  if (!isJsonObject(json)) return { json, node };
  return {
    entries: new Map(Object.entries(json).map(([key, inner]) => [key, { value: fromJson(inner, node) }])),
    node,
  };
}
