import { isJsonObject } from "@rungs/planner/deployment";
import type { Span } from "../text/span.ts";

export interface LogLine {
  /** Without colour. Prefixes stay: messages are matched wherever they start. */
  text: string;
  written: string;
  /** Counted from 1. */
  line: number;
  /** The offset of the line in the pasted text. */
  from: number;
}

/** The escape may have been lost in a paste, or spelt out by a pager or by syslog. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOUR = /(?:\x1b|\^\[|#033|\\u001b|\\x1b|␛|ESC)\[[\d;]{0,16}[A-Za-z]|\[[\d;]{1,16}m/g;

/** The text of one of Docker's JSON lines. */
function dockerEntry(written: string): string | undefined {
  if (!/^\uFEFF?\{\s*"log"/.test(written)) return undefined;
  try {
    const entry: unknown = JSON.parse(written.trim());
    return isJsonObject(entry) && typeof entry.log === "string" ? entry.log : undefined;
  } catch {
    // A line that was cut off is still searched, as it stands.
    return undefined;
  }
}

export function plainText(written: string): string {
  return (dockerEntry(written) ?? written).replace(COLOUR, "").replaceAll("\u00A0", " ").trim();
}

export function spanOfLine({ from, written }: LogLine): Span {
  return { from, to: from + written.length };
}

/** The lines that hold anything. A progress bar's updates, split by carriage returns, stay on their one line. */
export function logLines(text: string): LogLine[] {
  const lines: LogLine[] = [];
  let from = 0;
  for (const [index, written] of text.split(text.includes("\n") ? "\n" : "\r").entries()) {
    const plain = plainText(written);
    if (plain !== "") lines.push({ text: plain, written, line: index + 1, from });
    from += written.length + 1;
  }
  return lines;
}

export interface LineMatch {
  groups: string[];
  line: LogLine;
  /** The offset in the line's text at which the match ends. */
  end: number;
}

/** Every match of a global pattern, in the order of the log. */
export function matchesIn(lines: readonly LogLine[], pattern: RegExp): LineMatch[] {
  return lines
    .filter(({ text }) => text.search(pattern) >= 0)
    .flatMap((line) =>
      Array.from(line.text.matchAll(pattern), (match) => ({
        groups: match.slice(1),
        line,
        end: match.index + match[0].length,
      })),
    );
}

/** What the first match of a global pattern captured. */
export function firstCapture(lines: readonly LogLine[], pattern: RegExp): string | undefined {
  const line = lines.find(({ text }) => text.search(pattern) >= 0);
  return line && matchesIn([line], pattern)[0]?.groups[0];
}
