import type { ArithmeticExpression, HereDoc, Word as WordNode, WordPart } from "unbash";
import { copy, decode, detached, join, type Part, type Quote, slice, type Text, verbatim } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Place, Word, WordRow } from "../../text/word.ts";
import { calculate } from "./arithmetic.ts";
import { expandParameter, isList, type Parameter } from "./parameter.ts";
import { inAnsiQuotes, inDoubleQuotes, inHereDocument, inSingleQuotes, unquoted } from "./quote.ts";
import type { Shell } from "./state.ts";

type Expandable = Pick<WordNode, "pos" | "end" | "parts">;

interface Quoting {
  quote: Quote;
  escapes: RegExp;
}

const BARE: Quoting = { quote: unquoted, escapes: /\\(.|$)/gs };
const DOUBLE: Quoting = { quote: inDoubleQuotes, escapes: /\\(["$`\\\n])/g };
const HERE: Quoting = { quote: inHereDocument, escapes: /\\([$`\\\n])/g };
const ANSI_ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
/** What each further word made from a variable costs beyond its characters. */
const BYTES_A_WORD = 32;

/** A part of a word, with where it stands if it is a whole word of a variable. Undefined ends the word. */
type Fragment = (Part & { place?: Place }) | undefined;

function literal({ script }: Shell, { pos, end }: Expandable, { quote, escapes }: Quoting): Part[] {
  return decode(copy(script, pos, end, quote), escapes, ([, escaped = ""]) => (escaped === "\n" ? "" : escaped));
}

function splitFields(use: Part, { text }: Word): Fragment[] {
  const items = Array.from(text.value.matchAll(/[^ \t\n]+/g), ({ 0: field, index }) => ({
    from: index,
    to: index + field.length,
  }));
  const row: WordRow = { source: text, items, inline: " ", continuation: "", spell: verbatim };
  const fragments = items.flatMap(({ from, to }, index): Fragment[] => {
    const variable = slice(text, from, to);
    const field = { ...use, value: variable.value, variable, ...(items.length > 1 && { place: { row, index } }) };
    return from > 0 ? [undefined, field] : [field];
  });
  return text.value.length > (items.at(-1)?.to ?? 0) ? [...fragments, undefined] : fragments;
}

function parameter(shell: Shell, node: Parameter, use: Part, quoting: Quoting, splits: boolean): Fragment[] {
  const inner = quoting === BARE ? BARE : DOUBLE;
  const values = shell.paste.nest(() => expandParameter(shell, node, (word) => expandText(shell, word, inner)));
  const separate = splits && (quoting === BARE || (node.index?.text ?? node.parameter) === "@");
  return values.flatMap((word, index): Fragment[] => {
    const { value } = word.text;
    const divides = splits && quoting === BARE && /^$|[ \t\n]/.test(value);
    const extraWords = Math.sign(index) + (divides ? value.split(/[ \t\n]+/).length - 1 : 0);
    shell.paste.spend(value.length + BYTES_A_WORD * extraWords);
    const whole = { ...use, value, variable: word.text, ...(isList(node) && separate && { place: word.place }) };
    const fragments = divides ? splitFields(use, word) : [whole];
    return index === 0 ? fragments : [separate ? undefined : { ...use, value: " " }, ...fragments];
  });
}

function fragmentsOfPart(shell: Shell, part: WordPart, quoting: Quoting, splits: boolean): Fragment[] {
  const { script } = shell;
  const use = { value: "", source: script, from: part.pos, to: part.end, quote: quoting.quote };
  const inside = (opening: number, quote: Quote): Part =>
    copy(
      script,
      part.pos + opening,
      part.text.length > opening && part.text.endsWith("'") ? part.end - 1 : part.end,
      quote,
    );
  switch (part.type) {
    case "SingleQuoted":
      return [inside(1, inSingleQuotes)];
    case "AnsiCQuoted":
      return decode(inside(2, inAnsiQuotes), /\\([ntr'"\\])/g, ([, escaped = ""]) => ANSI_ESCAPES[escaped] ?? escaped);
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.flatMap((inner) => fragmentsOfPart(shell, inner, DOUBLE, splits));
    case "SimpleExpansion":
      return parameter(shell, { parameter: part.text.slice(1) }, use, quoting, splits);
    case "ParameterExpansion":
      return parameter(shell, part, use, quoting, splits);
    case "ArithmeticExpansion":
      return [{ ...use, value: String(arithmetic(shell, part.expression)) }];
    case "CommandExpansion":
    case "ProcessSubstitution": {
      const variable = part.type === "CommandExpansion" ? hereDocumentOf(shell, part) : undefined;
      return [{ ...use, value: variable?.value ?? unknown(""), variable }];
    }
    case "BraceExpansion":
    case "Glob": {
      const [first, last] = [part.parts?.[0], part.parts?.at(-1)];
      if (!first || !last) return literal(shell, { pos: part.pos, end: part.end }, quoting);
      const inner = shell.paste.nest(() => fragmentsOf(shell, part, quoting, splits));
      return [
        copy(script, part.pos, first.pos, quoting.quote),
        ...inner,
        copy(script, last.end, part.end, quoting.quote),
      ];
    }
    default:
      return literal(shell, part, quoting);
  }
}

/** `$(cat <<EOF … EOF)` is the one command whose output the text shows. */
function hereDocumentOf(shell: Shell, { script }: Extract<WordPart, { type: "CommandExpansion" }>): Text | undefined {
  const command =
    script?.commands.length === 1 && script.source === undefined ? script.commands[0]?.command : undefined;
  const [only, ...others] = command?.type === "Command" && command.name?.value === "cat" ? command.suffix : [];
  if (only?.type !== "HereDoc" || others.length > 0) return undefined;
  const text = shell.paste.nest(() => expandHereDocument(shell, only));
  return slice(text, 0, text.value.trimEnd().length);
}

function fragmentsOf(shell: Shell, word: Expandable, quoting: Quoting, splits: boolean): Fragment[] {
  return word.parts?.flatMap((part) => fragmentsOfPart(shell, part, quoting, splits)) ?? literal(shell, word, quoting);
}

export function arithmetic(shell: Shell, expression: ArithmeticExpression | undefined): number | string {
  return calculate(shell, expression, (word) => expandText(shell, word).value);
}

/** As in an assignment: one text, whatever it holds. */
export function expandText(shell: Shell, word: Expandable, quoting: Quoting = BARE): Text {
  const parts = fragmentsOf(shell, word, quoting, false).filter((part) => part !== undefined);
  return parts.length > 0 ? join(parts) : detached("");
}

/** `{8..64..8}`. */
function numbersOfRange({ script, paste }: Shell, { pos, end }: Expandable): number[] | undefined {
  const match = /^\{(\d{1,9})\.\.(\d{1,9})(?:\.\.([1-9]\d{0,8}))?\}$/.exec(script.value.slice(pos, end));
  if (!match) return undefined;
  const [first, last, stride] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 1)];
  const length = Math.floor(Math.abs(last - first) / stride) + 1;
  paste.spend(length * BYTES_A_WORD);
  return Array.from({ length }, (_, step) => first + step * stride * Math.sign(last - first));
}

/** As an argument: unquoted variables and arrays make any number of words. */
export function expandWords(shell: Shell, word: Expandable, place: Place): Word[] {
  if (!word.parts) {
    const text = join(literal(shell, word, BARE));
    return text.value === "" ? [] : [{ text, place }];
  }
  const range = numbersOfRange(shell, word);
  if (range) return range.map((number) => ({ text: detached(String(number)), place }));
  const fields: NonNullable<Fragment>[][] = [[]];
  for (const fragment of fragmentsOf(shell, word, BARE, true)) {
    if (fragment) fields.at(-1)?.push(fragment);
    else fields.push([]);
  }
  const isWord = (parts: Part[]): boolean => parts.some((part) => part.value !== "" || part.quote !== unquoted);
  return fields.filter(isWord).map((parts) => {
    const own = parts.length === 1 ? parts[0]?.place : undefined;
    return own ? { text: join(parts), place: own, outer: place } : { text: join(parts), place };
  });
}

export function expandHereDocument(shell: Shell, { body, delimiter, operator }: HereDoc): Text {
  const text = delimiter?.quoted ? slice(shell.script, body.pos, body.end) : expandText(shell, body, HERE);
  return operator === "<<" ? text : join(decode(copy(text), /^\t+/gm, () => ""));
}
