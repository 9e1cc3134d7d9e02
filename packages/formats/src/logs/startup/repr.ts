import { INPUT_LIMITS, type Json, type JsonObject } from "@rungs/planner/deployment";

const SPACE = /\s*/y;
const STRING = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"/y;
const KEYWORD = /([A-Za-z_]\w*)=/y;
const CALL = /[A-Za-z_][\w.]*\(/y;
const ENUM = /<(\w+)\.(\w+): /y;
/** Any other object prints as `<…>`, which may hold one more: `<function <lambda> at 0x7f>`. */
const OBJECT = /<[^<>]*(?:<[^<>]*>[^<>]*)*>/y;
const WORD = /[^\s,:()[\]{}<>]+/y;
const CONSTANTS = new Map<string, Json>(
  Object.entries({ True: true, true: true, False: false, false: false, None: null, null: null }),
);
/** The command line takes these by name, and every other enumeration by value. */
const NAMED_ENUM = /GraphMode$|Backend/;

/** Reads what Python's `repr` prints, and JSON, which some of vLLM's configs print instead. */
class ReprReader {
  readonly #text: string;
  #at: number;

  constructor(text: string, from: number) {
    this.#text = text;
    this.#at = from;
  }

  #take(token: RegExp | string): string[] | undefined {
    SPACE.lastIndex = this.#at;
    this.#at += SPACE.exec(this.#text)?.[0].length ?? 0;
    let match: string[] | null;
    if (typeof token === "string") match = this.#text.startsWith(token, this.#at) ? [token] : null;
    else {
      token.lastIndex = this.#at;
      match = token.exec(this.#text);
    }
    this.#at += match?.[0]?.length ?? 0;
    return match ?? undefined;
  }

  #fail(): never {
    const rest = this.#text.slice(this.#at, this.#at + 20);
    throw new SyntaxError(rest === "" ? "is cut off" : `cannot be read from "${rest}" on`);
  }

  /** A dictionary's or a call's entries as an object; anything else as a list. */
  #items(closing: string, depth: number): Json {
    const entries: [string, Json][] = [];
    const items: Json[] = [];
    while (!this.#take(closing)) {
      const keyword = this.#take(KEYWORD)?.[1];
      const value = this.value(depth + 1);
      if (keyword !== undefined) entries.push([keyword, value]);
      else if (this.#take(":")) entries.push([String(value), this.value(depth + 1)]);
      else items.push(value);
      if (!this.#take(",") && !this.#text.startsWith(closing, this.#at)) this.#fail();
    }
    const isObject = entries.length > 0 || (closing === "}" && items.length === 0);
    return isObject ? (Object.fromEntries(entries) as JsonObject) : items;
  }

  value(depth = 0): Json {
    if (depth > INPUT_LIMITS.nesting)
      throw new SyntaxError(`is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels`);
    const [quoted] = this.#take(STRING) ?? [];
    if (quoted !== undefined) return quoted.slice(1, -1).replace(/\\(['"\\])/g, "$1");
    if (this.#take("{")) return this.#items("}", depth);
    if (this.#take("[")) return this.#items("]", depth);
    if (this.#take("(")) return this.#items(")", depth);
    if (this.#take(CALL)) return this.#take(")") ? {} : this.#items(")", depth);
    const [, kind, name] = this.#take(ENUM) ?? [];
    if (kind !== undefined && name !== undefined) {
      const value = this.value(depth + 1);
      if (!this.#take(">")) this.#fail();
      return NAMED_ENUM.test(kind) ? name : value;
    }
    const [word = this.#fail()] = this.#take(OBJECT) ?? this.#take(WORD) ?? [];
    if (CONSTANTS.has(word)) return CONSTANTS.get(word) ?? null;
    return Number.isFinite(Number(word)) ? Number(word) : word;
  }
}

/** The value that starts at `from`, or a `fault` that completes "It …". */
export function readRepr(text: string, from: number): { value: Json } | { fault: string } {
  try {
    return { value: new ReprReader(text, from).value() };
  } catch (error) {
    if (error instanceof SyntaxError) return { fault: error.message };
    throw error;
  }
}
