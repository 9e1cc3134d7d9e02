import { type DiffPart, wordDiff } from "../editor/word-diff.ts";

export interface DiffLine {
  side: "removed" | "added";
  /** The line's number in its own text. */
  number: number;
  parts: DiffPart[];
}

/** How much of a long line is kept on each side of a change. */
const CONTEXT = 36;

function trimmed(parts: DiffPart[]): DiffPart[] {
  return parts.map((part, index) => {
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    const text = isFirst ? part.text.trimStart() : part.text;
    if (part.kind !== "same" || text.length <= CONTEXT * (isFirst || isLast ? 1.5 : 3)) return { ...part, text };
    return {
      ...part,
      text: `${isFirst ? "" : text.slice(0, CONTEXT)}…${isLast && !isFirst ? "" : text.slice(-CONTEXT)}`,
    };
  });
}

interface Hunk {
  removed: DiffLine[];
  added: DiffLine[];
}

const SIDES = ["removed", "added"] as const;

function linesOfHunk(hunk: Hunk): DiffLine[] {
  const textOf = (line: DiffLine): string => line.parts.map((part) => part.text).join("");
  const texts = { removed: new Set(hunk.removed.map(textOf)), added: new Set(hunk.added.map(textOf)) };
  return SIDES.flatMap((side) =>
    hunk[side]
      .filter((line) => !texts[side === "added" ? "removed" : "added"].has(textOf(line)))
      .map((line) => ({ ...line, parts: trimmed(line.parts) })),
  );
}

/** The lines that an edit changes, as they were and as they will be, with the changed words marked. */
export function diffLines(before: string, after: string): DiffLine[] {
  const lines: DiffLine[] = [];
  const numbers = { removed: 0, added: 0 };
  const newLine = (side: DiffLine["side"]): DiffLine => ({ side, number: ++numbers[side], parts: [] });
  let hunk: Hunk = { removed: [newLine("removed")], added: [newLine("added")] };

  for (const { kind, text } of wordDiff(before, after)) {
    const sides = kind === "same" ? SIDES : [kind];
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0 && kind === "same") {
        // A line break that both texts share ends the hunk.
        lines.push(...linesOfHunk(hunk));
        hunk = { removed: [], added: [] };
      }
      for (const side of sides) {
        if (index > 0) hunk[side].push(newLine(side));
        if (piece !== "") hunk[side].at(-1)?.parts.push({ kind, text: piece });
      }
    }
  }
  return [...lines, ...linesOfHunk(hunk)];
}
