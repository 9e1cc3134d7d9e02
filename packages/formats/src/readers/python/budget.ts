import type { SyntaxNode } from "@lezer/common";
import { INPUT_LIMITS, type Json } from "@rungs/planner/deployment";
import { errorAt } from "../../text/trace.ts";
import type { Script } from "./syntax.ts";
import { isMapping, type Plain, type Value } from "./values.ts";

/** Of the limit on expansion, what one step stands for. */
export const BYTES_A_STEP = 16;
/** What following a script once may take for each of its characters. Only work beyond that is expansion. */
const OWN_SHARE = { steps: 2, bytes: 8 };

/** Bounds the work that a script can ask for, as a few lines can double a value or a call again and again. */
export class Budget {
  readonly #script: Script;
  #steps: number;
  #bytes: number;

  constructor(script: Script) {
    const { length } = script.text.value;
    this.#script = script;
    this.#steps = INPUT_LIMITS.expansion_bytes / BYTES_A_STEP + OWN_SHARE.steps * length;
    this.#bytes = INPUT_LIMITS.expansion_bytes + OWN_SHARE.bytes * length;
  }

  spend(steps: number, depth: number, node: SyntaxNode): void {
    this.#steps -= steps;
    if (this.#steps >= 0 && this.#bytes >= 0 && depth <= INPUT_LIMITS.nesting) return;
    const limit =
      depth > INPUT_LIMITS.nesting
        ? `is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels`
        : `expands past the limit of ${INPUT_LIMITS.expansion_bytes / 2 ** 20} MiB`;
    throw errorAt(this.#script.text, node.from, `This Python ${limit}.`);
  }

  #weigh(json: Json, node: SyntaxNode, depth: number): void {
    this.#bytes -= typeof json === "string" ? json.length + 1 : 2;
    this.spend(0, depth, node);
    if (typeof json === "object" && json !== null)
      for (const inner of Object.values(json)) this.#weigh(inner, node, depth + 1);
  }

  plain(json: Json, node: SyntaxNode): Plain {
    this.#weigh(json, node, 0);
    return { json, node };
  }

  toJson(value: Value, depth = 0): Json {
    this.spend(1, depth, value.node);
    if (!isMapping(value)) return this.plain(value.json, value.node).json;
    return (
      value.hidden ??
      Object.fromEntries(Array.from(value.entries, ([key, entry]) => [key, this.toJson(entry.value, depth + 1)]))
    );
  }
}
