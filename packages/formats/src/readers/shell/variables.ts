import type { Change } from "../../text/text.ts";
import type { Word } from "../../text/word.ts";

export interface Variable {
  /** One, unless it is an array. */
  values: readonly Word[];
  exported: boolean;
  /** Takes out the statement that exports it. */
  remove?: () => Change[];
  /** An unknown value stands for any number of elements. */
  isUncounted?: boolean;
  /** What `declare` made of it. An `opaque` one, such as an associative array, is never known. */
  kind?: "integer" | "readonly" | "opaque";
}

/** Undefined where a variable is unset. */
export type Assigned = Map<string, Variable | undefined>;

/** A subshell, a branch or a loop holds only what it changes, so that entering one costs nothing. */
export class Variables {
  readonly own: Assigned = new Map();
  /** `break`, `return` or the like has left this path, so nothing more runs on it. */
  isLeft = false;
  readonly #outer: Variables | undefined;

  constructor(outer?: Variables) {
    this.#outer = outer;
  }

  get(name: string): Variable | undefined {
    return this.own.has(name) ? this.own.get(name) : this.#outer?.get(name);
  }

  set(name: string, variable: Variable | undefined): void {
    this.own.set(name, variable);
  }

  /** What has changed since an enclosing layer, or else everything. */
  since(base?: Variables): Assigned {
    if (this === base) return new Map();
    const changed = this.#outer?.since(base) ?? new Map();
    for (const [name, variable] of this.own) changed.set(name, variable);
    return changed;
  }
}
