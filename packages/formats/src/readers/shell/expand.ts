import type { ArithmeticExpression, HereDoc, Word as WordNode, WordPart } from "unbash";
import { parse } from "unbash";
import { inSingleQuotes, unquoted } from "../../text/quoting.ts";
import { copy, decode, detached, join, type Part, type Quote, slice, type Text, verbatim } from "../../text/text.ts";
import { isUnknown, unknown, unknownFrom } from "../../text/unknown.ts";
import type { Place, Word, WordRow } from "../../text/word.ts";
import { calculate } from "./arithmetic.ts";
import { BLANKS, fieldsOf, separatorsOf } from "./fields.ts";
import { BYTES_A_WORD, numbersFrom, outputOf } from "./output.ts";
import { expandParameter, isList, type Parameter } from "./parameter.ts";
import { inAnsiQuotes, inDoubleQuotes, inHereDocument } from "./quote.ts";
import type { Shell } from "./state.ts";
import { setUnknown, subshell } from "./state.ts";

type Expandable = Pick<WordNode, "pos" | "end" | "parts">;

interface Quoting {
  quote: Quote;
  escapes: RegExp;
}

const BARE: Quoting = { quote: unquoted, escapes: /\\(.|$)/gs };
const DOUBLE: Quoting = { quote: inDoubleQuotes, escapes: /\\(["$`\\\n])/g };
const HERE: Quoting = { quote: inHereDocument, escapes: /\\([$`\\\n])/g };
const ANSI_ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** A part of a word, with where it stands if it is a whole word of a variable. Undefined ends the word. */
type Fragment = (Part & { place?: Place }) | undefined;

function literal({ script }: Shell, { pos, end }: Expandable, { quote, escapes }: Quoting): Part[] {
  return decode(copy(script, pos, end, quote), escapes, ([, escaped = ""]) => (escaped === "\n" ? "" : escaped));
}

function splitFields(shell: Shell, use: Part, text: Text): Fragment[] {
  const separators = separatorsOf(shell);
  const items = fieldsOf(text.value, separators);
  if (!items) return [{ ...use, value: unknown("IFS") }];
  shell.paste.spend(BYTES_A_WORD * items.length);
  const row: WordRow = { source: text, items, inline: separators.charAt(0), continuation: "", spell: verbatim };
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
    const separators = separatorsOf(shell);
    const divides = splits && quoting === BARE && (separators !== BLANKS || /^$|[ \t\n]/.test(value));
    shell.paste.spend(value.length + BYTES_A_WORD * Math.sign(index));
    const whole = { ...use, value, variable: word.text, ...(isList(node) && separate && { place: word.place }) };
    const fragments = divides ? splitFields(shell, use, word.text) : [whole];
    const isStar = (node.index?.text ?? node.parameter) === "*";
    const joiner = !isStar ? " " : isUnknown(separators) ? separators : separators.charAt(0);
    return index === 0 ? fragments : [separate ? undefined : { ...use, value: joiner }, ...fragments];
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
    case "ProcessSubstitution":
      return [{ ...use, value: unknown("") }];
    case "CommandExpansion": {
      const variable = printedBy(shell, part.script);
      if (variable && splits && quoting === BARE) return splitFields(shell, use, variable);
      return [{ ...use, value: variable?.value ?? unknown(""), variable }];
    }
    case "BraceExpansion":
    case "Glob": {
      // JSON without quotes is kept whole, so that the parser can say what is wrong with it.
      if (splits && part.type === "BraceExpansion" && !part.text.includes(":")) return [{ ...use, value: unknown("") }];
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

/** The output of `cat <<EOF`, `seq` and `echo`, which are the commands whose output the text shows. */
export function printedBy(
  outer: Shell,
  script: Extract<WordPart, { type: "CommandExpansion" }>["script"],
): Text | undefined {
  const command =
    script?.commands.length === 1 && script.source === undefined ? script.commands[0]?.command : undefined;
  if (command?.type !== "Command" || !command.name || outer.functions.has(command.name.value)) return undefined;
  const shell = subshell(outer);
  const { name, suffix, redirects } = command;
  const [only] = suffix;
  if (name.value === "cat" && only?.type === "HereDoc" && suffix.length === 1) {
    const text = shell.paste.nest(() => expandHereDocument(shell, only));
    return slice(text, 0, text.value.trimEnd().length);
  }
  if (redirects.length > 0 || !/^(?:seq|echo)$/.test(name.value)) return undefined;
  const words = shell.paste.nest(() => command.args.flatMap((word) => expandWords(shell, word)));
  const output = outputOf(shell.paste, [name.value, ...words.map(({ text }) => text.value)]);
  return output === undefined ? undefined : detached(output);
}

function fragmentsOf(shell: Shell, word: Expandable, quoting: Quoting, splits: boolean): Fragment[] {
  return word.parts?.flatMap((part) => fragmentsOfPart(shell, part, quoting, splits)) ?? literal(shell, word, quoting);
}

export function arithmetic(shell: Shell, expression: ArithmeticExpression | undefined): number | string {
  return calculate(shell, expression, (word) => expandText(shell, word).value);
}

/** For `let`, an index and an integer variable, whose expressions are known only once they are expanded. */
export function arithmeticOfText(shell: Shell, text: string): number | string {
  if (/^[1-9]\d{0,8}$|^0$/.test(text)) return Number(text);
  const script = detached(`((${text}))`);
  const { commands, errors } = parse(script.value);
  const command = commands[0]?.command;
  if (!errors?.length && !isUnknown(text) && command?.type === "ArithmeticCommand")
    return arithmetic({ ...shell, script }, command.expression);
  if (/=|\+\+|--/.test(text)) for (const name of text.match(/[A-Za-z_]\w*/g) ?? []) setUnknown(shell, name);
  return unknownFrom([text]);
}

/** As in an assignment: one text, whatever it holds. */
export function expandText(shell: Shell, word: Expandable, quoting: Quoting = BARE): Text {
  const parts = fragmentsOf(shell, word, quoting, false).filter((part) => part !== undefined);
  return parts.length > 0 ? join(parts) : detached("");
}

/** `{8..64..8}` and `{1,2,4}`. */
function wordsInBraces({ script, paste }: Shell, { pos, end }: Expandable): (number | string)[] | undefined {
  const written = script.value.slice(pos, end);
  if (/^\{[\w.-]+(?:,[\w.-]+)+\}$/.test(written)) return written.slice(1, -1).split(",");
  const match = /^\{(\d{1,9})\.\.(\d{1,9})(?:\.\.([1-9]\d{0,8}))?\}$/.exec(written);
  if (!match) return undefined;
  const [first, last, stride] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 1)];
  return numbersFrom(paste, first, last, last < first ? -stride : stride);
}

/** As an argument: unquoted variables and arrays make any number of words. */
export function expandWords(shell: Shell, word: Expandable, place?: Place): Word[] {
  if (!word.parts) {
    const text = join(literal(shell, word, BARE));
    return text.value === "" ? [] : [{ text, place }];
  }
  const range = wordsInBraces(shell, word);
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
