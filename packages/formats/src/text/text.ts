/** Spells characters so that, written into a source, they decode to themselves. */
export type Quote = (characters: string) => string;

/** A run of decoded characters, and the stretch of another text that it was decoded from. */
export interface Part {
  value: string;
  source: Text;
  from: number;
  to: number;
  quote: Quote;
  /** Where the stretch names a variable: the value, as it was assigned. */
  variable?: Text;
}

export interface Piece extends Part {
  /** The offset in the text that the piece belongs to. */
  at: number;
  /** Whether it is its source character for character. Remembered, since one piece may be a whole file. */
  isVerbatim?: boolean;
}

/**
 * A string that knows where it came from. A source is a `Text` too, so JSON in a shell word in `bash -c` in a YAML
 * scalar in a Markdown fence is one chain, along which a position or a change travels back to the pasted document.
 */
export interface Text {
  value: string;
  pieces: readonly Piece[];
  /** The length of the longest chain of sources. */
  depth: number;
  isDocument?: true;
  /** Of a document that lies beside the pasted one. */
  file?: string;
  /** Rewrites the whole text, where its present quoting cannot hold the new value. */
  respell?(value: string): Change | undefined;
}

/** Replaces a stretch of a text, at any depth. */
export interface Change {
  text: Text;
  from: number;
  to: number;
  insert: string;
  /** Once it is traced to a document beside the pasted one. */
  file?: string;
}

/** Chains are followed by recursion, so a longer one is cut: its value is still read, but not edited. */
const LONGEST_CHAIN = 256;

export const verbatim: Quote = (characters) => characters;

/** A text that is not in the document. */
export function detached(value: string): Text {
  return { value, pieces: [], depth: 0 };
}

export function copy(source: Text, from = 0, to: number = source.value.length, quote: Quote = verbatim): Part {
  return { value: source.value.slice(from, to), source, from, to, quote };
}

export function join(parts: readonly Part[]): Text {
  let value = "";
  let depth = 0;
  const pieces = parts.map((part): Piece => {
    const at = value.length;
    value += part.value;
    depth = Math.max(depth, part.source.depth, part.variable?.depth ?? 0);
    // Spelt out, so that the pieces of a long text, a million at times, share one compact shape.
    const { source, from, to, quote, variable } = part;
    return { value: part.value, source, from, to, quote, variable, at, isVerbatim: undefined };
  });
  return depth < LONGEST_CHAIN ? { value, pieces, depth: depth + 1 } : detached(value);
}

export function slice(source: Text, from: number, to?: number): Text {
  return join([copy(source, from, to)]);
}

/** A stretch in which each match of the global `pattern` stands for something else, or for itself if undefined. */
export function decode(
  whole: Part,
  pattern: RegExp,
  meaning: (match: RegExpExecArray) => string | Pick<Part, "value" | "variable"> | undefined,
): Part[] {
  // Most stretches hold no match, and `matchAll` copies its pattern each time.
  if (whole.value.search(pattern) < 0) return [whole];
  const { source, quote } = whole;
  const parts: Part[] = [];
  let done = whole.from;
  for (const match of whole.value.matchAll(pattern)) {
    const meant = meaning(match);
    if (meant === undefined) continue;
    const from = whole.from + match.index;
    if (from > done) parts.push(copy(source, done, from, quote));
    done = from + match[0].length;
    parts.push({ source, from, to: done, quote, ...(typeof meant === "string" ? { value: meant } : meant) });
  }
  if (done < whole.to) parts.push(copy(source, done, whole.to, quote));
  return parts;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with one
const LINE_END_OR_COLOUR = /\r\n?|\u001B\[[\d;]{0,20}m/g;

/** The pasted text without its byte order mark and colours, and with plain line ends. New lines get the ends that it has. */
export function openDocument(value: string, kind: Pick<Text, "isDocument" | "file"> = { isDocument: true }): Text {
  const root: Text = { ...detached(value), ...kind };
  const lineEnd = /\r\n?|\n/.exec(value)?.[0] ?? "\n";
  const body = copy(root, value.startsWith("\uFEFF") ? 1 : 0, value.length, (added) => added.replaceAll("\n", lineEnd));
  return join(decode(body, LINE_END_OR_COLOUR, ([found]) => (found.startsWith("\r") ? "\n" : "")));
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
