import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { Tokenizer, TokenType } from "@streamparser/json";
import type { ChunkReader } from "../accumulator.ts";
import { atLine } from "../lines.ts";
import type { TrafficReading } from "../types.ts";

export type Path = readonly (string | number)[];

/** Takes the numbers, strings, booleans and nulls of a document one by one, so that the document is never held. */
export interface ValueReader {
  /** Called as each document opens: a file may hold several. */
  document?(): void;
  value(path: Path, value: unknown): void;
  finish(): TrafficReading;
}

const PIECES = /[^\n]{1,65536}\n?|\n/g;

/** A result comes as a single line of any length, so JSON is read by values and not by lines. */
export function byValues(reader: ValueReader, firstLine: number): ChunkReader {
  const tokenizer = new Tokenizer();
  const path: (string | number)[] = [];
  let line = firstLine;
  let expectsKey = false;
  let sinceToken = 0;
  let ended = false;

  tokenizer.onToken = ({ token, value }): void => {
    sinceToken = 0;
    const last = path.length - 1;
    const key = path[last];
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) {
      if (last < 0) reader.document?.();
      expectsKey = token === TokenType.LEFT_BRACE;
      if (path.push(expectsKey ? "" : 0) > INPUT_LIMITS.nesting) {
        throw new InputError(`The JSON is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
      }
    } else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) {
      if (typeof path.pop() !== (token === TokenType.RIGHT_BRACE ? "string" : "number")) {
        throw new InputError("The JSON is damaged: its brackets do not match.");
      }
    } else if (token === TokenType.COMMA) {
      expectsKey = typeof key === "string";
      if (typeof key === "number") path[last] = key + 1;
    } else if (token === TokenType.COLON) expectsKey = false;
    else if (expectsKey && last >= 0) path[last] = String(value);
    else reader.value(path, value);
  };

  function write(piece: string): void {
    sinceToken += piece.length;
    if (sinceToken > INPUT_LIMITS.text_bytes) throw new InputError("A JSON value is longer than the limit of 8 MiB.");
    try {
      tokenizer.write(piece);
    } catch (error) {
      if (error instanceof InputError) throw error;
      // What follows a whole document, such as a prompt or a fence, is no part of it.
      ended = path.length === 0;
      if (!ended) throw new InputError("This is not valid JSON. Save it again, without editing it.");
    }
  }

  return {
    chunk(text: string): void {
      try {
        for (const [piece] of text.matchAll(PIECES)) {
          if (ended) return;
          write(piece);
          if (piece.endsWith("\n")) line++;
        }
      } catch (error) {
        throw atLine(error, line);
      }
    },
    finish(): TrafficReading {
      if (path.length > 0) throw new InputError("The JSON is cut short. Copy or save all of it.", { line });
      return reader.finish();
    },
  };
}
