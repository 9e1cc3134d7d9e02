import { InputError } from "@rungs/planner/deployment";
import { lineAt } from "./line-at.ts";
import { commonEnds, countWhile } from "./lists.ts";
import type { Span } from "./span.ts";
import type { Change, Piece, Text } from "./text.ts";
import { isUnknown } from "./unknown.ts";

function endOf(piece: Piece): number {
  return piece.at + piece.value.length;
}

function isVerbatim(piece: Piece): boolean {
  piece.isVerbatim ??= !piece.variable && piece.source.value.slice(piece.from, piece.to) === piece.value;
  return piece.isVerbatim;
}

/** The pieces that a stretch touches. An empty stretch belongs to the piece before it. */
function piecesIn({ pieces }: Text, from: number, to: number): Piece[] {
  const reach = from === to ? from : from + 1;
  const low = countWhile(pieces, (piece) => endOf(piece) < reach);
  let end = low + 1;
  while ((pieces[end]?.at ?? to) < to) end++;
  return pieces.slice(low, end);
}

/** Where a stretch stands in the document. Part of a variable's value stands in its assignment. */
export function spanOf(text: Text, from = 0, to: number = text.value.length): Span | undefined {
  if (text.isDocument) return text.file ? { from, to, file: text.file } : { from, to };
  const pieces = piecesIn(text, from, to);
  const [first] = pieces;
  const last = pieces.at(-1);
  if (!first || !last) return undefined;
  if (first === last && first.variable && to - from < first.value.length) {
    const assigned = spanOf(first.variable, from - first.at, to - first.at);
    if (assigned) return assigned;
  }
  const start = isVerbatim(first) ? first.from + from - first.at : first.from;
  const end = isVerbatim(last) ? last.from + to - last.at : last.to;
  return first.source === last.source && start <= end
    ? spanOf(first.source, start, end)
    : spanOf(first.source, start, first.to);
}

/** Where the document names the variables that a stretch takes its value from, directly or through others. */
export function referencesIn(text: Text, from = 0, to: number = text.value.length): Span[] {
  return piecesIn(text, from, to).flatMap((piece) => {
    const [start, end] = [Math.max(from - piece.at, 0), Math.min(to - piece.at, piece.value.length)];
    if (piece.variable)
      return [spanOf(piece.source, piece.from, piece.to) ?? [], referencesIn(piece.variable, start, end)].flat();
    return isVerbatim(piece) ? referencesIn(piece.source, piece.from + start, piece.from + end) : [];
  });
}

export function cover(spans: readonly (Span | undefined)[]): Span | undefined {
  let all: Span | undefined;
  for (const span of spans) {
    if (!span) continue;
    all ??= { ...span };
    if (all.file !== span.file) continue;
    all.from = Math.min(all.from, span.from);
    all.to = Math.max(all.to, span.to);
  }
  return all;
}

/** An error that names the document's line. */
export function errorAt(text: Text, offset: number, message: string): InputError {
  let root = text;
  while (root.pieces[0]) root = root.pieces[0].source;
  const at = Math.min(offset, text.value.length);
  const span = spanOf(text, at, Math.min(at + 1, text.value.length));
  const line = span && lineAt(root.value, span.from);
  if (root.file) return new InputError(`In ${root.file}${line ? `, line ${line}` : ""}: ${message}`);
  return new InputError(message, { line });
}

function changeInSource(piece: Piece, from: number, to: number, insert: string): Change {
  const { source, value, quote } = piece;
  if (isVerbatim(piece)) return { text: source, from: piece.from + from, to: piece.from + to, insert: quote(insert) };
  if (insert !== "" && from === to && (from === 0 || from === value.length)) {
    const edge = from === value.length ? piece.to : piece.from;
    return { text: source, from: edge, to: edge, insert: quote(insert) };
  }
  return {
    text: source,
    from: piece.from,
    to: piece.to,
    insert: quote(value.slice(0, from) + insert + value.slice(to)),
  };
}

function toDocument(change: Change, hops: number): (Change | undefined)[] {
  const { text, from, to, insert } = change;
  if (from === to && insert === "") return [];
  if (text.isDocument) return [isUnknown(insert) ? undefined : { ...change, file: text.file }];
  const respelled = text.respell?.(text.value.slice(0, from) + insert + text.value.slice(to));
  if (respelled) return toDocument(respelled, hops);
  const pieces = piecesIn(text, from, to);
  const [first] = pieces;
  if (!first) return [undefined];
  const isInside = pieces.length === 1 && (from < to || (from > first.at && to < endOf(first)));
  if (first.variable?.pieces.length && isInside && hops > 0) {
    return toDocument({ text: first.variable, from: from - first.at, to: to - first.at, insert }, hops - 1);
  }
  return pieces.flatMap((piece, index) => {
    const end = Math.min(to - piece.at, piece.value.length);
    return toDocument(changeInSource(piece, Math.max(from - piece.at, 0), end, index === 0 ? insert : ""), hops);
  });
}

/**
 * The same changes as changes to the document, or undefined if one is to something outside it. A change to a
 * variable's value goes to its assignment, `hops` times at most. After that the new value is written in its place.
 */
export function traceChanges(
  changes: readonly Change[],
  hops: number = Number.POSITIVE_INFINITY,
): Change[] | undefined {
  const traced = changes.flatMap((change) => toDocument(change, hops));
  return traced.every((change) => change !== undefined) ? traced : undefined;
}

export function applyChanges(document: string, changes: readonly Change[]): string | undefined {
  const traced = traceChanges(changes);
  return !traced || traced.some(({ file }) => file) ? undefined : withChanges(document, traced);
}

/** The changes are all to this document. */
export function withChanges(document: string, traced: readonly Change[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, insert } of traced.toSorted((one, other) => one.from - other.from)) {
    result += document.slice(done, Math.max(done, from)) + insert;
    done = Math.max(done, to);
  }
  return result + document.slice(done);
}

const TOKEN = /[\w\uE000\uE001]+|[^\w\uE000\uE001]/g;

/** Replaces a stretch, leaving alone the tokens that its start and end have in common with the replacement. */
export function replace(text: Text, value: string, from = 0, to: number = text.value.length): Change {
  const before = text.value.slice(from, to).match(TOKEN) ?? [];
  const after = value.match(TOKEN) ?? [];
  // Growing or shrinking at an end would fall outside a variable that holds the whole value.
  const isVariable = text.pieces.some((piece) => piece.variable && piece.at === from && endOf(piece) === to);
  const { head, tail } = isVariable ? { head: 0, tail: 0 } : commonEnds(before, after);
  return {
    text,
    from: from + before.slice(0, head).join("").length,
    to: to - before.slice(before.length - tail).join("").length,
    insert: after.slice(head, after.length - tail).join(""),
  };
}
