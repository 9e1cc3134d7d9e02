import type { Span } from "./span.ts";
import { type Change, lineEnd, lineStart, type Text } from "./text.ts";
import { spanOf } from "./trace.ts";

/** Things written one after another: the words of a command, the items of a list, the keys of an object. */
export interface Row {
  source: Text;
  items: readonly Span[];
  /** What stands between two items on one line. Undefined where each needs its own line. */
  inline: string | undefined;
  /** What ends a line when another item follows: ` \` in a command, `,` in JSON, nothing in a YAML block. */
  continuation: string;
}

const OPENS_LINE = /^[ \t]*(?:-[ \t]+)?$/;
const COMMENT_OR_NOTHING = /^[ \t]*(?:#.*)?$/;
const CONTINUES = /^[ \t]*[,\\][ \t]*(?:#.*)?$/;

function item(row: Row, index: number): Span {
  return row.items[index] as Span;
}

function headOf(row: Row, index: number): string {
  const { from } = item(row, index);
  return row.source.value.slice(lineStart(row.source.value, from), from);
}

function tailOf(row: Row, index: number): string {
  const { to } = item(row, index);
  return row.source.value.slice(to, lineEnd(row.source.value, to));
}

/** What to write before a new item so that it stands as this one does. */
export function separatorLike(row: Row, index: number): string {
  const head = headOf(row, index);
  const startsText = head.length === item(row, index).from;
  if (row.inline !== undefined && (startsText || !/^[ \t]*$/.test(head))) return row.inline;
  return `${row.continuation}\n${head}`;
}

/** `written` starts with its separator. A comment stays on the line that it is about. */
export function insertAfter(row: Row, index: number, written: string): Change {
  const tail = tailOf(row, index);
  const at = item(row, index).to + (written.startsWith("\n") && COMMENT_OR_NOTHING.test(tail) ? tail.length : 0);
  return { text: row.source, from: at, to: at, insert: written };
}

/** Whether the gap before is, in the document, a line end that was folded to a space, and the gap after is not. */
function keepsLine(source: Text, before: Span, after: Span): boolean {
  const [wide, narrow] = [before, after]
    .map(({ from, to }) => spanOf(source, from, to))
    .map((span) => (span ? span.to - span.from : 0));
  return narrow === 1 && wide !== undefined && wide > 1 && before.to - before.from === 1;
}

/** Removes neighbouring items with one separator, and their lines if they had them to themselves. */
export function removeItems(row: Row, first: number, last: number = first): Change {
  const remove = (from: number, to: number): Change => ({ text: row.source, from, to, insert: "" });
  const { from } = item(row, first);
  const { to } = item(row, last);
  const [previous, next] = [row.items[first - 1], row.items[last + 1]];
  const [head, tail] = [headOf(row, first), tailOf(row, last)];
  const opensLine = OPENS_LINE.test(head);
  if (opensLine && (row.continuation === "" ? COMMENT_OR_NOTHING : CONTINUES).test(tail)) {
    const start = from - head.length;
    const end = to + tail.length;
    return end < row.source.value.length ? remove(start, end + 1) : remove(Math.max(start - 1, 0), end);
  }
  if (next && (!previous || (opensLine && next.from <= to + tail.length))) return remove(from, next.from);
  if (previous && next && keepsLine(row.source, { from: previous.to, to: from }, { from: to, to: next.from }))
    return remove(from, next.from);
  return remove(previous?.to ?? from, to);
}
