import { commonEnds, type Span } from "@rungs/formats";

/** Lines count from 1. */
export function spanOfLine(text: string, line: number): Span {
  const before = text.split("\n", line);
  const length = before.pop()?.length ?? 0;
  const from = before.reduce((offset, earlier) => offset + earlier.length + 1, 0);
  return { from, to: from + length };
}

/** The part of `after` that lies between what it shares with `before` at the start and at the end. */
export function changedSpan(before: string, after: string): Span {
  const { head, tail } = commonEnds(before, after);
  return { from: head, to: after.length - tail };
}
