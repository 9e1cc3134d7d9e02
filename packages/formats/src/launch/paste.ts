import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import type { Text } from "../text/text.ts";
import type { Word } from "../text/word.ts";
import type { Invocation } from "./invocation.ts";

const MOST_INVOCATIONS = 1024;
/** Each word keeps its way back into the text, which costs far more than its characters. */
const MOST_ITEMS = 4 * INPUT_LIMITS.rungs;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** What all the scripts, fences and containers of one text share while it is read. */
export class Paste {
  readonly invocations: Invocation[] = [];
  /** Files that the text holds or writes, by base name. Replaced on each write, so an invocation keeps its own. */
  files: ReadonlyMap<string, Text> = new Map();
  /** The arguments of each call to a script that is not in the text under that name. */
  readonly calls: Word[][] = [];
  /** The first thing that could not be parsed, to report if no launch is found. */
  fault: InputError | undefined;
  /** What `$1`, `$2` and so on stand for in a script that was pasted beside its calls. */
  readonly templateCalls: readonly Word[][];
  #spent = 0;
  #depth = 0;

  constructor(templateCalls: readonly Word[][] = []) {
    this.templateCalls = templateCalls;
  }

  get isNested(): boolean {
    return this.#depth > 0;
  }

  add(invocation: Invocation): void {
    if (this.invocations.push(invocation) > MOST_INVOCATIONS) {
      throw new InputError(`The text starts more servers than the limit of ${formatNumber(MOST_INVOCATIONS)}.`);
    }
  }

  write(path: string, contents: Text): void {
    this.spend(this.files.size);
    this.files = new Map(this.files).set(baseName(path), contents);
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

/** For the words of one command, and the items of one list. */
export function checkItemCount(items: number): void {
  if (items <= MOST_ITEMS) return;
  throw new InputError(
    `A command or list has more items than the limit of ${formatNumber(MOST_ITEMS)}. For capture sizes the limit is ${formatNumber(INPUT_LIMITS.rungs)}.`,
  );
}

export function tooDeep(): InputError {
  return new InputError(`The text is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
}
