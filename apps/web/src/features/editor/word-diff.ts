import type { Span } from "@rungs/formats";
import { diffArrays } from "diff";
import { changedSpan } from "../../store/spans.ts";

export interface DiffPart {
  kind: "same" | "removed" | "added";
  text: string;
}

/** Past this many changed words, the whole of the changed lines is shown as replaced. */
const MOST_EDITS = 400;

function wordsOf(text: string): string[] {
  return text.match(/[\w.-]+|\s+|./gsu) ?? [];
}

/** The whole text, word by word. Only the lines that differ are compared, so a long file costs little. */
export function wordDiff(before: string, after: string): DiffPart[] {
  const changed = changedSpan(before, after);
  const from = changed.from === 0 ? 0 : after.lastIndexOf("\n", changed.from - 1) + 1;
  const lineEnd = after.indexOf("\n", changed.to);
  const tail = lineEnd === -1 ? 0 : after.length - lineEnd;
  const removed = before.slice(from, before.length - tail);
  const added = after.slice(from, after.length - tail);
  const middle = diffArrays(wordsOf(removed), wordsOf(added), { maxEditLength: MOST_EDITS })?.map(
    (change): DiffPart => ({
      kind: change.added ? "added" : change.removed ? "removed" : "same",
      text: change.value.join(""),
    }),
  );
  const parts: DiffPart[] = [
    { kind: "same", text: after.slice(0, from) },
    ...(middle ?? [
      { kind: "removed" as const, text: removed },
      { kind: "added" as const, text: added },
    ]),
    { kind: "same", text: after.slice(after.length - tail) },
  ];
  return parts.filter((part) => part.text !== "");
}

/** Where `after` holds words that `before` did not. Where words were only removed, the character that follows. */
export function editedSpans(before: string, after: string): Span[] {
  let offset = 0;
  return wordDiff(before, after).flatMap(({ kind, text }, index, parts) => {
    if (kind === "removed") return parts[index + 1]?.kind === "added" ? [] : [{ from: offset, to: offset + 1 }];
    offset += text.length;
    return kind === "added" ? [{ from: offset - text.length, to: offset }] : [];
  });
}
