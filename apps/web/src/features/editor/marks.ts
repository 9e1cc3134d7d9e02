import type { Span } from "@rungs/formats";

export interface Mark extends Span {
  kind: "option" | "finding-note" | "finding-warning" | "finding-error" | "remark" | "edited" | "spotlight";
}

export interface Piece {
  from: number;
  text: string;
  kinds: Mark["kind"][];
}

/** Cuts the text wherever a mark begins or ends. Marks may overlap. */
export function cutIntoPieces(text: string, marks: readonly Mark[]): Piece[] {
  const clamp = (offset: number): number => Math.min(text.length, Math.max(0, offset));
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ from, to }) => [clamp(from), clamp(to)])])];
  cuts.sort((one, other) => one - other);
  return cuts.slice(0, -1).map((from, index) => ({
    from,
    text: text.slice(from, cuts[index + 1]),
    kinds: [...new Set(marks.filter((mark) => mark.from <= from && from < mark.to).map((mark) => mark.kind))],
  }));
}
