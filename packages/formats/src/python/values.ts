import type { SyntaxNode } from "@lezer/common";
import { formatNumber, INPUT_LIMITS, isJsonObject, type Json } from "@rungs/planner/deployment";
import { errorAt } from "../text/trace.ts";
import { unknown, unknownFrom } from "../text/unknown.ts";
import type { Item, Script } from "./syntax.ts";

/** A value remembers the expression that made it. A name passes it on unchanged, so an edit finds its assignment. */
export type Value = Plain | Mapping;

/** What cannot be known is an unknown string, at any depth. */
export interface Plain {
  json: Json;
  node: SyntaxNode;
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

/** Bounds the work that a script can ask for, as a few lines can double a value again and again. */
export class Budget {
  readonly #script: Script;
  #left: number = INPUT_LIMITS.expansion_bytes;

  constructor(script: Script) {
    this.#script = script;
  }

  spend(amount: number, depth: number, node: SyntaxNode): void {
    this.#left -= amount;
    if (this.#left >= 0 && depth <= INPUT_LIMITS.nesting) return;
    const limit =
      this.#left < 0
        ? `expands past the limit of ${formatNumber(INPUT_LIMITS.expansion_bytes / 2 ** 20)} MiB`
        : `is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels`;
    throw errorAt(this.#script.text, node.from, `This Python ${limit}.`);
  }

  #weigh(json: Json, node: SyntaxNode, depth: number): void {
    this.spend(typeof json === "string" ? json.length + 1 : 2, depth, node);
    if (typeof json === "object" && json !== null)
      for (const inner of Object.values(json)) this.#weigh(inner, node, depth + 1);
  }

  plain(json: Json, node: SyntaxNode): Plain {
    this.#weigh(json, node, 0);
    return { json, node };
  }

  toJson(value: Value, depth = 0): Json {
    this.spend(16, depth, value.node);
    if (!isMapping(value)) return this.plain(value.json, value.node).json;
    return (
      value.hidden ??
      Object.fromEntries(Array.from(value.entries, ([key, entry]) => [key, this.toJson(entry.value, depth + 1)]))
    );
  }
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
