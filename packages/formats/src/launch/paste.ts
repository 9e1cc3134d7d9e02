import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { checkServerCount, tooDeep } from "../text/limits.ts";
import type { Text } from "../text/text.ts";
import { detached, openDocument } from "../text/text.ts";
import type { Word } from "../text/word.ts";
import type { Beside, Whereabouts } from "./beside.ts";
import { baseName, pathOutside } from "./beside.ts";
import type { Invocation } from "./invocation.ts";

/** What a file holds after a command that Rungs does not follow has changed it. */
const CHANGED = detached("");

/** A stretch of a script that gives a variable, or a function's argument, its value. */
export interface Binding {
  name: string;
  script: Text;
  from: number;
  to: number;
  /** Where the name has this meaning, if not in the whole script. */
  scope?: { script: Text; from: number; to: number };
}

/** What all the scripts, fences and containers of one text share while it is read. */
export class Paste {
  readonly invocations: Invocation[] = [];
  /** Files that the text holds or writes, by base name. */
  readonly files: Map<string, Text> = new Map();
  /** Every write to them, in order. */
  readonly writes: [name: string, contents: Text][] = [];
  /** The arguments of each call to a script that is not in the text under that name. */
  readonly calls: Word[][] = [];
  /** The scripts that `source` another, and those others. */
  readonly sourced: Set<Text> = new Set();
  /** The first thing that could not be parsed, to report if no launch is found. */
  fault: InputError | undefined;
  /** What `$1`, `$2` and so on stand for in a script that was pasted beside its calls. */
  readonly templateCalls: readonly Word[][];
  readonly #bindings = new Map<Text, Map<string, Binding>>();
  #spent = 0;
  #depth = 0;

  readonly #beside: Beside | undefined;
  readonly #opened = new Map<string, Text>();

  constructor(beside: Beside | undefined, templateCalls: readonly Word[][] = []) {
    this.#beside = beside;
    this.templateCalls = templateCalls;
  }

  get isNested(): boolean {
    return this.#depth > 0;
  }

  /** Half of what a text may expand to is spent, so loops are no longer followed turn by turn. */
  get isRunningLow(): boolean {
    return this.#spent > INPUT_LIMITS.expansion_bytes / 2;
  }

  get bindings(): Binding[] {
    return [...this.#bindings.values()].flatMap((own) => [...own.values()]);
  }

  bind(binding: Binding): void {
    const own = this.#bindings.get(binding.script) ?? new Map();
    this.#bindings.set(binding.script, own.set(`${binding.from} ${binding.name}`, binding));
  }

  add(invocation: Omit<Invocation, "files">): void {
    this.spend(this.files.size);
    checkServerCount(this.invocations.push({ ...invocation, files: new Map(this.files) }));
  }

  write(path: string, contents: Text): void {
    this.files.set(baseName(path), contents);
    this.writes.push([baseName(path), contents]);
  }

  forget(path: string): void {
    this.files.set(baseName(path), CHANGED);
  }

  /** A file that the text holds, or else one beside it. `files` are those that it had written at some time. */
  open(name: string, where: Whereabouts = {}, files: ReadonlyMap<string, Text> = this.files): Text | undefined {
    const path = pathOutside(name, where);
    const own = files.get(baseName(path ?? name)) ?? files.get(baseName(name));
    if (own) return own === CHANGED ? undefined : own;
    const file = path === undefined ? undefined : this.#beside?.(path);
    if (!file) return undefined;
    const kind = { file: file.path, isDocument: file.isEditable || undefined } as const;
    const text = this.#opened.get(file.path) ?? openDocument(file.text, kind);
    this.#opened.set(file.path, text);
    return text;
  }

  /** Counts what variables, aliases, loops and calls produce beyond the text itself. */
  spend(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent > INPUT_LIMITS.expansion_bytes) {
      throw new InputError(`The text expands to more than the limit of ${INPUT_LIMITS.expansion_bytes / 2 ** 20} MiB.`);
    }
  }

  nest<Result>(work: () => Result): Result {
    if (this.#depth >= INPUT_LIMITS.nesting) throw tooDeep();
    this.#depth++;
    try {
      return work();
    } finally {
      this.#depth--;
    }
  }
}
