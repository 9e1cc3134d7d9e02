import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { Tokenizer, TokenType } from "@streamparser/json";
import type { ChunkReader } from "../accumulator.ts";
import { atLine } from "../lines.ts";
import type { TrafficReading } from "../types.ts";

export type Path = readonly (string | number)[];

/** Takes the numbers, strings, booleans and nulls of a text one by one, so that no document is ever held. */
export interface ValueReader {
  value(path: Path, value: unknown): void;
  /** The path is that of the object itself: empty for a whole document, of which a file may hold several. */
  objectEnd(path: Path): void;
  finish(): TrafficReading;
}

const PIECES = /[^\r\n]{1,65536}|\r\n?|\n/g;
/** Python writes these, though JSON has no such values. */
const NOT_FINITE = /-?\b(NaN|Infinity)\b(?!")/g;
const UNFINISHED_WORD = /[\w-]*$|\r$/;
const INVALID = "This is not valid JSON. Save it again, without editing it.";

/** NaN unless the value is a number, or one in quotes. */
export function numberOf(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && value.trim() !== "") ? Number(value) : Number.NaN;
}

/** Follows the tokens, to hand the reader each value with its path. */
function follow(reader: ValueReader, path: (string | number)[]): (token: TokenType, value: unknown) => void {
  let expectsKey = false;
  let afterValue = false;
  return (token, value) => {
    const last = path.length - 1;
    const key = path[last];
    const closes = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
    const joins = token === TokenType.COMMA || token === TokenType.COLON;
    if (last >= 0 && !closes && afterValue !== joins) throw new InputError(INVALID);
    afterValue = !joins;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      if (expectsKey) throw new InputError(INVALID);
      expectsKey = token === TokenType.LEFT_BRACE;
      afterValue = false;
      if (path.push(expectsKey ? "" : 0) > INPUT_LIMITS.nesting) {
        throw new InputError(`The JSON is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
      }
    } else if (closes) {
      const isObject = token === TokenType.RIGHT_BRACE;
      if (typeof path.pop() !== (isObject ? "string" : "number")) throw new InputError(INVALID);
      expectsKey = false;
      if (isObject) reader.objectEnd(path);
    } else if (joins) {
      expectsKey = token === TokenType.COMMA && typeof key === "string";
      if (typeof key === "number") path[last] = key + 1;
    } else if (expectsKey) path[last] = String(value);
    else reader.value(path, value);
  };
}

/** A result comes as a single line of any length, so JSON is read by values and not by lines. */
export function byValues(reader: ValueReader, firstLine: number): ChunkReader {
  const path: (string | number)[] = [];
  const take = follow(reader, path);
  const tokenizer = new Tokenizer();
  let line = firstLine;
  let held = "";
  let sinceToken = 0;
  /** Set at text after a whole document, such as a prompt or a fence. It is harmless unless more JSON follows. */
  let strayLine: number | undefined;

  tokenizer.onToken = ({ token, value }): void => {
    sinceToken = 0;
    take(token, value);
  };

  function write(piece: string): void {
    sinceToken += piece.length;
    if (sinceToken > INPUT_LIMITS.text_bytes) throw new InputError("A JSON value is longer than the limit of 8 MiB.");
    try {
      if (strayLine === undefined) tokenizer.write(piece);
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (path.length > 0) throw new InputError(INVALID);
      strayLine = line;
    }
    if (strayLine !== undefined && piece.includes('":')) throw new InputError(INVALID);
  }

  function writeAll(text: string): void {
    try {
      for (const [piece] of text.replace(NOT_FINITE, "null").matchAll(PIECES)) {
        write(piece);
        if (/^[\r\n]/.test(piece)) line++;
      }
    } catch (error) {
      throw atLine(error, strayLine ?? line);
    }
  }

  return {
    chunk(text: string): void {
      const whole = held + text;
      held = UNFINISHED_WORD.exec(whole.slice(-10))?.[0] ?? "";
      writeAll(whole.slice(0, whole.length - held.length));
    },

    finish(): TrafficReading {
      writeAll(held);
      if (path.length > 0) throw new InputError("The JSON is cut short. Copy or save all of it.", { line });
      return reader.finish();
    },
  };
}
