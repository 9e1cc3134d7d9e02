import { checkItemCount } from "../text/limits.ts";
import { inPlainDoubleQuotes, inSingleQuotes, shellWord, unquoted } from "../text/quoting.ts";
import { copy, decode, join, type Part, type Quote, type Text } from "../text/text.ts";
import type { Word, WordRow } from "../text/word.ts";

const WORD = /(?:<[\w ./-]{1,60}>|[^\s'"\\<]+|<|\\.?|'[^']*'?|"[^"\\]*(?:\\.[^"\\]*)*"?)+/gs;
const WORD_PART = /'([^']*)'?|"([^"\\]*(?:\\.[^"\\]*)*)"?|(?:[^'"\\]+|\\.?)+/gs;

function unquote(text: Text, from: number, written: string): Part[] {
  return [...written.matchAll(WORD_PART)].flatMap(({ 0: part, 1: single, 2: double, index }) => {
    const start = from + index + (single === undefined && double === undefined ? 0 : 1);
    if (single !== undefined) return [copy(text, start, start + single.length, inSingleQuotes)];
    const whole = copy(
      text,
      start,
      start + (double ?? part).length,
      double === undefined ? unquoted : inPlainDoubleQuotes,
    );
    return decode(whole, /\\(.)/gs, ([, escaped]) => escaped);
  });
}

/** Splits a command that no shell runs: a line end is only a space, and only quotes and backslashes are special. */
export function splitWords(source: Text): Word[] {
  const matches: RegExpExecArray[] = [];
  for (const match of source.value.matchAll(WORD)) checkItemCount(matches.push(match));
  const items = matches.map(({ 0: word, index }) => ({ from: index, to: index + word.length }));
  const row: WordRow = { source, items, inline: " ", continuation: "", spell: shellWord };
  return matches.map((match, index) => ({ text: join(unquote(source, match.index, match[0])), place: { row, index } }));
}

/** Joins lines that end in a backslash, past the comments between them. A new option gets a line if the others have. */
export function joinContinued(text: Text, from: number, to: number, joint: string): Text {
  const indent = /\\[ \t]*\n([ \t]*)-[^\n]*$/.exec(text.value.slice(Math.max(from, to - 2000), to))?.[1];
  const quote: Quote = (added) => (indent === undefined ? added : added.replace(/^ (?=--)/, ` \\\n${indent}`));
  return join(decode(copy(text, from, to, quote), /\\[ \t]*\n(?:[ \t]*(?:[#;].*)?\n)*/g, () => joint));
}
