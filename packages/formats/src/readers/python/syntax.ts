import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { openDocument, type Text } from "../../text/text.ts";

export interface Script {
  text: Text;
  root: SyntaxNode;
}

/** One comma-separated item between brackets: `value`, `key=value`, `key: value`, `*value` or `**value`. */
export interface Item {
  from: number;
  key?: SyntaxNode;
  spread?: "*" | "**";
  value: SyntaxNode;
  comma?: SyntaxNode;
}

export function parseScript(source: string): Script {
  return scriptOf(openDocument(source));
}

export function scriptOf(text: Text): Script {
  // Blanking an interpreter's prompts indents every line alike and keeps every offset.
  const code = text.value.includes(">>> ") ? text.value.replace(/^(?:>>>|\.\.\.) /gm, "    ") : text.value;
  return { text, root: parser.parse(code.replaceAll("\u00A0", " ")).topNode };
}

export function sourceOf({ text }: Script, node: SyntaxNode): string {
  return text.value.slice(node.from, node.to);
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (child.name !== "Comment") children.push(child);
  return children;
}

export function itemsOf(brackets: SyntaxNode): Item[] {
  const items: Item[] = [];
  let parts: SyntaxNode[] = [];
  for (const child of childrenOf(brackets).slice(1)) {
    if (!/^[,)\]}]$/.test(child.name)) {
      parts.push(child);
      continue;
    }
    const [first, second] = parts;
    const value = parts.at(-1);
    if (first && value) {
      const spread = first.name === "*" || first.name === "**" ? first.name : undefined;
      const key = parts.length > 2 && /^(?:AssignOp|:|TypeDef)$/.test(second?.name ?? "") ? first : undefined;
      items.push({ from: first.from, key, spread, value, comma: child.name === "," ? child : undefined });
    }
    parts = [];
  }
  return items;
}

/** Whether the parser had to guess at this node's own parts. */
export function isBroken(node: SyntaxNode): boolean {
  return childrenOf(node).some(({ type }) => type.isError);
}

export function firstError(node: SyntaxNode): number | undefined {
  let found: number | undefined;
  node.cursor().iterate((inner) => {
    if (inner.type.isError) found ??= inner.from;
    return found === undefined;
  });
  return found;
}

const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", "\n": "", "\\": "\\", "'": "'", '"': '"' }));

export function unescapeText(written: string): string {
  return written.replace(/\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|(.))/gsu, (whole, byte, unit, character) =>
    character === undefined
      ? String.fromCharCode(Number.parseInt(byte ?? unit, 16))
      : (ESCAPES.get(character) ?? whole),
  );
}

/** How many characters open and close a string literal, and whether it keeps its backslashes. */
export function quotingOf(written: string): { opening: number; closing: number; raw: boolean } {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|"|')/.exec(written) ?? [];
  return { opening: opening.length, closing: quote.length, raw: /r/i.test(prefix) };
}
