import type { Change } from "../../text/text.ts";
import type { Word } from "../../text/word.ts";

export interface Variable {
  /** One, unless it is an array. */
  values: readonly Word[];
  exported: boolean;
  /** Takes out the statement that exports it. */
  remove?: () => Change[];
  /** A branch that we cannot decide would change it. */
  doubtful?: boolean;
}

/** A subshell or a branch holds only what it changes, so that entering one costs nothing. */
export class Variables {
  /** Undefined where it is unset here. */
  readonly own: Map<string, Variable | undefined> = new Map();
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

  all(): Map<string, Variable | undefined> {
    const all = this.#outer?.all() ?? new Map();
    for (const [name, variable] of this.own) all.set(name, variable);
    return all;
  }
}
