import type { Span } from "@rungs/formats";

/** The editor knows only LF. A file that came with CRLF keeps it in the document. */
export function asShown(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Turns the document's stretches into the editor's, within its text. */
export function spansIn(text: string): (span: Span) => Span {
  const hasPairs = text.includes("\r\n");
  const shown = (offset: number): number =>
    hasPairs ? asShown(text.slice(0, offset)).length : Math.min(offset, text.length);
  return ({ from, to }) => ({ from: shown(from), to: shown(to) });
}
