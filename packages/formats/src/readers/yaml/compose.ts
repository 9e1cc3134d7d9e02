import { isSeq } from "yaml";
import type { Paste } from "../../launch/paste.ts";
import { runContainer } from "../../launch/program.ts";
import { checkItemCount } from "../../text/limits.ts";
import { shellWord } from "../../text/quoting.ts";
import { copy, decode, join, type Part, slice, type Text } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word, WordRow } from "../../text/word.ts";
import { shellHost } from "../shell/evaluate.ts";
import { inDoubleQuotes, inSingleQuotes, unquoted } from "../shell/quote.ts";
import { fieldsOf, get, type Item, spanOfItem, stringOf, writtenText } from "./document.ts";
import { listWords } from "./edit.ts";
import { serviceEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

const REFERENCE = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?:(:?[-?+])((?:[^{}]|\{[^{}]{0,4096}\}){0,4096}))?\})/g;
/** Unlike in a shell, a line end is only a space, and no character but a quote or a backslash is special. */
const WORD = /(?:<[\w ./-]{1,60}>|[^\s'"\\<]+|<|\\.?|'[^']*'?|"[^"\\]*(?:\\.[^"\\]*)*"?)+/gs;
const WORD_PART = /'([^']*)'?|"([^"\\]*(?:\\.[^"\\]*)*)"?|(?:[^'"\\]+|\\.?)+/gs;

/** Compose fills these in from the host, so only a default can be known. */
function interpolate(text: Text): Text {
  const whole = copy(text, 0, text.value.length, (added) => added.replaceAll("$", "$$$$"));
  return join(
    decode(whole, REFERENCE, ({ 0: reference, 1: bare, 2: braced, 3: operator, 4: fallback = "", index }) => {
      if (reference === "$$") return "$";
      if (operator?.endsWith("+")) return "";
      if (!operator?.endsWith("-")) return unknown(bare ?? braced ?? "");
      const end = index + reference.length - 1;
      const variable = interpolate(slice(text, end - fallback.length, end));
      return { value: variable.value, variable };
    }),
  );
}

function unquote(text: Text, from: number, written: string): Part[] {
  return [...written.matchAll(WORD_PART)].flatMap(({ 0: part, 1: single, 2: double, index }) => {
    const start = from + index + (single === undefined && double === undefined ? 0 : 1);
    if (single !== undefined) return [copy(text, start, start + single.length, inSingleQuotes)];
    const whole = copy(text, start, start + (double ?? part).length, double === undefined ? unquoted : inDoubleQuotes);
    return decode(whole, /\\(.)/gs, ([, escaped]) => escaped);
  });
}

function commandWords(command: Item | undefined): Word[] | undefined {
  if (command && isSeq(command.node))
    return listWords(command).map((word) => ({ ...word, text: interpolate(word.text) }));
  if (!command || stringOf(command) === undefined) return undefined;
  const source = interpolate(scalarText(command));
  const matches: RegExpExecArray[] = [];
  for (const match of source.value.matchAll(WORD)) checkItemCount(matches.push(match));
  const items = matches.map(({ 0: word, index }) => ({ from: index, to: index + word.length }));
  const row: WordRow = { source, items, inline: " ", continuation: "", spell: shellWord };
  return matches.map((match, index) => ({ text: join(unquote(source, match.index, match[0])), place: { row, index } }));
}

/** Whether a container that stands outside any `services` has keys or a command that only Compose takes. */
export function isService(item: Item): boolean {
  return Boolean(get(item, "environment") ?? get(item, "entrypoint") ?? stringOf(get(item, "command")));
}

export function findInService(
  service: Item,
  label: string | undefined,
  paste: Paste,
  context: readonly string[],
): void {
  const image = get(service, "image");
  const container = {
    image: image ? interpolate(scalarText(image)).value : unknown(""),
    entrypoint: commandWords(get(service, "entrypoint")),
    command: commandWords(get(service, "command")) ?? [],
  };
  const written = fieldsOf(service).map(({ value }) => (value ? writtenText(value) : ""));
  const surroundings = {
    environment: serviceEnvironment(service, interpolate),
    context: [written.join("\n"), ...context],
    label,
    span: spanOfItem(service),
    remarks: [],
  };
  runContainer(container, undefined, surroundings, shellHost(paste));
}
