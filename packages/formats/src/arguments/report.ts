import type { Span } from "../text/span.ts";

/** `options-unread`: the server gets options that the text does not show. */
export type Problem = "command-ends-early" | "invalid-json" | "options-unread";

export interface Message {
  severity: "error" | "warning" | "note";
  text: string;
  span?: Span;
}

/** A message. An error means that the command would not run as it stands. */
export interface Remark extends Message {
  problem?: Problem;
}

/** Thrown while one option is read: the engine's parser would refuse it. */
export class Rejection extends Error {
  readonly problem: Problem | undefined;

  constructor(message: string, problem?: Problem) {
    super(message);
    this.problem = problem;
  }
}

export function remark(severity: Message["severity"], text: string, span?: Span, problem?: Problem): Remark {
  return { severity, text, ...(span && { span }), ...(problem && { problem }) };
}

/** Names a character that an editor or a web page put in place of the one that was typed. */
export function strayCharacter(value: string): string {
  if (/[“”‘’]/.test(value)) return " It has curly quotes: type straight ones.";
  if (/[\u00A0\u2000-\u200B\u202F\u3000]/.test(value)) return " It has a no-break or wide space: type a plain one.";
  if (/^[–—−]/.test(value)) return " It starts with a long dash: type two hyphens.";
  if (/^\s/.test(value)) return " A space after a backslash makes a word of its own: remove it.";
  return "";
}
