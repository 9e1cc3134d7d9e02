import type { SyntaxNode } from "@lezer/common";
import type { Part, Quote, Text } from "../../text/text.ts";
import { copy, decode, join, slice } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import { toText } from "./operations.ts";
import type { Script } from "./syntax.ts";
import { quotingOf, sourceOf, unescapeText } from "./syntax.ts";
import type { ListedWord, Plain, Value } from "./values.ts";
import { isMapping, unknownValue } from "./values.ts";

/** Escapes characters for the inside of this string literal. */
function quoteFor(written: string): Quote {
  const { raw } = quotingOf(written);
  const mark = written.at(-1) === "'" ? "'" : '"';
  const isFormatted = /^\w?f/i.test(written);
  return (added) => {
    const escaped = raw ? added : added.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`).replaceAll("\n", "\\n");
    return isFormatted ? escaped.replace(/[{}]/g, "$&$&") : escaped;
  };
}

export function traceOf(value: Value): Text | undefined {
  return isMapping(value) ? undefined : value.trace?.();
}

/** A string literal, traced. `fields` are the values between the braces of an f-string. */
export function literalText(script: Script, node: SyntaxNode, fields: readonly [SyntaxNode, Value, string][]): Text {
  const written = sourceOf(script, node);
  const { opening, closing, raw } = quotingOf(written);
  const quote = quoteFor(written);
  const special = node.name === "String" ? /\\./gs : /\\.|\{\{|\}\}/gs;
  const stretch = (from: number, to: number): Part[] =>
    decode(copy(script.text, from, to, quote), special, ([found]) =>
      found.startsWith("\\") ? (raw ? undefined : unescapeText(found)) : found[0],
    );
  let done = node.from + opening;
  const parts = fields.flatMap(([{ from, to }, field, value]) => {
    const before = stretch(done, from);
    done = to;
    return [...before, { ...copy(script.text, from, to, quote), value, variable: traceOf(field) }];
  });
  return join([...parts, ...stretch(done, node.to - closing)]);
}

/** A variable that anything else reads must stay as it is. */
export function throughName(script: Script, name: string, value: Plain): Plain {
  const isReadOnce = (): boolean => script.text.value.split(new RegExp(`\\b${name}\\b`), 4).length <= 3;
  return value.trace ? { ...value, trace: () => (isReadOnce() ? value.trace?.() : undefined) } : value;
}

export function pythonString(text: string): string {
  return text.includes('"') && !/['\\\n]/.test(text) ? `'${text}'` : JSON.stringify(text);
}

/** The text of an expression. Where it cannot be changed where it is made, a literal takes the expression's place. */
export function textAt({ text: source }: Script, { value, node }: Omit<ListedWord, "list">): Text {
  const { from, to } = node;
  const own = isMapping(value) ? unknown("") : (toText(value.json) ?? unknown(""));
  const respell: Text["respell"] = (changed) => ({ text: source, from, to, insert: pythonString(changed) });
  const traced = traceOf(value);
  if (!traced) return { ...join([{ ...copy(source, from, to), value: own }]), respell };
  // JSON reads badly between double quotes, and a number in the source must stay a number.
  const isNumber = /^\d+$/.test(own) && /Number/.test(value.node.name);
  return {
    ...slice(traced, 0),
    respell: (changed) => (isNumber && !/^\d+$/.test(changed) ? respell(changed) : undefined),
  };
}

/** The words of a list. One that is not known stands for any number of them. */
export function wordsIn(value: Value, node: SyntaxNode): ListedWord[] {
  if (isMapping(value) || !Array.isArray(value.json)) return [{ value: unknownValue(node, [value]), node }];
  return value.words ?? value.json.map((json) => ({ value: { json, node }, node: node.parent ?? node }));
}
