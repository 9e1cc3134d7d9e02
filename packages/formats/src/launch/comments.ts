import type { Span } from "../text/span.ts";
import { lineEnd, lineStart } from "../text/text.ts";

/** What may stand between a comment and its launch: more comments, and the YAML keys that lead to it. */
const LEADS_UP = /^[ \t]*(?:#|(?:- )?[\w.-]+:[ \t]*[|>]?[-+]?[ \t]*(?:#.*)?\r?$)/;
const MOST_LINES_ABOVE = 16;

/** The lines whose comments are about a launch: its own, and those just above it. */
export function linesAround(text: string, span: Span): Span {
  let from = lineStart(text, span.from);
  for (let above = 0; above < MOST_LINES_ABOVE && from > 0; above++) {
    const start = lineStart(text, from - 1);
    if (!LEADS_UP.test(text.slice(start, from - 1))) break;
    from = start;
  }
  return { from, to: lineEnd(text, Math.max(span.from, span.to - 1)) };
}
