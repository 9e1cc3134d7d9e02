import type { SyntaxNode } from "@lezer/common";
import type { Json } from "@rungs/planner/deployment";
import { commonEnds } from "../../text/lists.ts";
import { type Change, lineEnd, lineStart } from "../../text/text.ts";
import { type Item, itemsOf, type Script, sourceOf } from "./syntax.ts";
import { isMapping, type Value } from "./values.ts";

export function change({ text }: Script, from: number, to: number, insert = ""): Change {
  return { text, from, to, insert };
}

/** A Python literal, in the quotes of the code around it. */
export function spell(value: Json, around: string): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => spell(item, around)).join(", ")}]`;
  if (typeof value === "object") {
    return `{${Object.entries(value)
      .map(([key, inner]) => `${spell(key, around)}: ${spell(inner, around)}`)
      .join(", ")}}`;
  }
  const quoted = JSON.stringify(value);
  return /["']/.exec(around)?.[0] === "'" && !value.includes("'") ? `'${quoted.slice(1, -1)}'` : quoted;
}

/** What stands before an offset on its line, if that is only indentation. */
export function indentAt({ text }: Script, offset: number): string | undefined {
  const before = text.value.slice(lineStart(text.value, offset), offset);
  return before.trim() === "" ? before : undefined;
}

export function addItem(script: Script, brackets: SyntaxNode, written: string): Change[] {
  const last = itemsOf(brackets).at(-1);
  if (last === undefined) return [change(script, brackets.from + 1, brackets.from + 1, written)];
  const end = last.value.to;
  const indent = indentAt(script, last.from);
  if (indent === undefined) return [change(script, end, end, `, ${written}`)];
  // A comment after the last item stays with it.
  const endOfLine = lineEnd(script.text.value, last.comma?.to ?? end);
  if (endOfLine >= brackets.to || endOfLine === end) return [change(script, end, end, `,\n${indent}${written}`)];
  if (last.comma) return [change(script, endOfLine, endOfLine, `\n${indent}${written},`)];
  return [change(script, end, end, ","), change(script, endOfLine, endOfLine, `\n${indent}${written}`)];
}

/** Takes the whole line with it, where nothing else stands there. */
function removeStretch(script: Script, from: number, to: number): Change {
  const code = script.text.value;
  const rest = code.slice(to, lineEnd(code, to));
  const spaces = rest.length - rest.trimStart().length;
  const indent = indentAt(script, from);
  if (rest.trim() !== "") return change(script, from, to + spaces);
  if (indent !== undefined) return change(script, from - indent.length, Math.min(to + spaces + 1, code.length));
  return change(script, code[from - 1] === " " ? from - 1 : from, to);
}

export function removeItem(script: Script, { from, value, comma }: Item): Change {
  if (comma) return removeStretch(script, from, comma.to);
  const before = script.text.value.slice(0, from).trimEnd();
  const previous = value.parent ? itemsOf(value.parent).at(-2) : undefined;
  return previous?.comma?.to === before.length
    ? change(script, previous.comma.from, value.to)
    : removeStretch(script, from, value.to);
}

export function removeStatement(script: Script, statement: SyntaxNode): Change {
  const siblings = statement.parent?.getChildren("Statement") ?? [];
  const isNeeded = statement.parent?.name !== "Script" && (statement.parent?.name !== "Body" || siblings.length < 2);
  return isNeeded
    ? change(script, statement.from, statement.to, "pass")
    : removeStretch(script, statement.from, statement.to);
}

/** Changes only the items that differ, so the list keeps its layout and its comments. */
function editList(script: Script, items: Item[], before: Json[], after: Json[]): Change {
  const { head, tail } = commonEnds(before, after);
  const gap = script.text.value.slice(items[0]?.value.to, items[1]?.from ?? 0);
  const separator = /^,\s*$/.test(gap) ? gap : ", ";
  const added = after
    .slice(head, after.length - tail)
    .map((item) => spell(item, ""))
    .join(separator);
  const removed = items.slice(head, items.length - tail);
  const [first] = removed;
  const end = removed.at(-1)?.value.to ?? 0;
  const kept = items[head - 1]?.value.to;
  const next = items[items.length - tail]?.from ?? 0;
  if (first === undefined)
    return kept === undefined
      ? change(script, next, next, added + separator)
      : change(script, kept, kept, separator + added);
  if (added !== "") return change(script, first.from, end, added);
  if (removed.length === 1) return removeItem(script, first);
  return kept === undefined ? change(script, first.from, next) : change(script, kept, end);
}

/** Writes a value in place of an expression, in that expression's manner. */
export function replaceExpression(script: Script, node: SyntaxNode, old: Value, value: Json): Change {
  const written = sourceOf(script, node);
  const before = isMapping(old) ? undefined : old.json;
  const items = node.name === "ArrayExpression" ? itemsOf(node) : [];
  const isLiteralList = Array.isArray(before) && items.length === before.length && !items.some(({ spread }) => spread);
  if (isLiteralList && Array.isArray(value) && value.length > 0 && items.length > 0)
    return editList(script, items, before, value);
  const member = /CUDAGraphMode\.(\w+)$/.exec(written)?.[1];
  if (member && typeof value === "string" && /^[A-Z_]+$/.test(value))
    return change(script, node.to - member.length, node.to, value);
  // A literal inside `int(…)` or `str(…)` keeps its type.
  const converted =
    (node.name === "String" && typeof before === "number" && typeof value === "number" && String(value)) ||
    (node.name === "Number" && typeof before === "string" && /^[1-9]\d{0,14}$/.test(String(value)) && Number(value));
  return change(script, node.from, node.to, spell(converted || value, written));
}
