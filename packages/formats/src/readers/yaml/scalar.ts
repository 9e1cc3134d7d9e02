import { isScalar, type Scalar } from "yaml";
import { yamlText } from "../../text/quoting.ts";
import { copy, join, lineEnd, type Part, type Quote, type Text, verbatim } from "../../text/text.ts";
import { extentOf, type Item } from "./document.ts";

const SPACE = /[ \t\n]*/y;
const LINE_BREAK = /(?:[ \t\n]|\\[nt \n])+/g;
const ESCAPE = /\\(?:x..|u....|U........|.)/g;
const NOT_PLAIN = /^$|^[\s[\]{}#&*!|>'"%@`,]|:(?:\s|$)|\s#|\n|\s$/;

function quoteFor(node: Scalar.Parsed, body: string): Quote {
  const indent = /^[ \t]*(?=\S)/m.exec(node.type?.startsWith("BLOCK") ? body : body.slice(lineEnd(body, 0)))?.[0] ?? "";
  if (node.type === "BLOCK_LITERAL") return (added) => added.replace(/\n(?!\n)/g, `\n${indent}`);
  const escaped: Quote =
    node.type === "QUOTE_DOUBLE"
      ? (added) => JSON.stringify(added).slice(1, -1)
      : node.type === "QUOTE_SINGLE"
        ? (added) => added.replaceAll("'", "''")
        : verbatim;
  // A line end folds to a space, so a new option can have its own line where the others do.
  const optionsHaveLines = indent !== "" && body.includes(`\n${indent}-`);
  return (added) => {
    const spelled = escaped(added).replaceAll("\n", `\n\n${indent}`);
    return optionsHaveLines ? spelled.replace(/^ (?=-)/, `\n${indent}`) : spelled;
  };
}

/** Lines up a scalar's value with its source. They differ only at escapes and in the space around line ends. */
function align(node: Scalar.Parsed, whole: Part): Part[] {
  const { source, quote } = whole;
  const value = node.source;
  const special =
    { QUOTE_DOUBLE: `${LINE_BREAK.source}|${ESCAPE.source}`, QUOTE_SINGLE: "\\s+|''" }[node.type as string] ??
    "[ \\t\\n]+";
  const parts: Part[] = [];
  let done = whole.from;
  let at = 0;
  for (const { 0: token, index } of whole.value.matchAll(new RegExp(special, "gs"))) {
    const from = whole.from + index;
    const start = at + from - done;
    const isSpace = /^(?:\s|\\[nt \n])/.test(token);
    SPACE.lastIndex = start;
    const length = isSpace ? (SPACE.exec(value)?.[0].length ?? 0) : token.startsWith("\\U") ? 2 : 1;
    const meaning = value.slice(start, start + length);
    if (meaning === token) continue;
    parts.push(copy(source, done, from, quote));
    done = from + token.length;
    parts.push(...spaceParts({ source, from, to: done, quote, value: meaning }, node.type === "BLOCK_LITERAL"));
    at = start + length;
  }
  return [...parts, copy(source, done, whole.to, quote)].filter((part, index) => part.from < part.to || index === 0);
}

/** In a literal block, the line end takes the block's indent with it, and any further indent is the script's own. */
function spaceParts(part: Part, literal: boolean): Part[] {
  const own = literal ? part.value.length - part.value.lastIndexOf("\n") - 1 : 0;
  if (own === 0) return [part];
  return [
    { ...part, to: part.to - own, value: part.value.slice(0, -own) },
    copy(part.source, part.to - own, part.to, part.quote),
  ];
}

/** A scalar's value, traced to its source. Anything else is an empty text. */
export function scalarText({ node, source, inFlow }: Item): Text {
  const { from, to } = extentOf(node, source);
  if (!isScalar(node)) return join([copy(source, from, from)]);
  const [start, end] = node.type?.startsWith("BLOCK")
    ? [Math.min(lineEnd(source.value, from) + 1, node.range[1]), node.range[1]]
    : node.type === "PLAIN"
      ? [from, to]
      : [from + 1, to - 1];
  const text = join(align(node, copy(source, start, end, quoteFor(node, source.value.slice(start, end)))));
  const respell: Text["respell"] = (value) => {
    // Kubernetes takes only strings, so what was text must not become a number.
    const becomesNumber = /^\d+$/.test(value) && !/^\d+$/.test(text.value);
    const needsQuotes = NOT_PLAIN.test(value) || becomesNumber || (inFlow && /[,[\]{}]/.test(value));
    return needsQuotes ? { text: source, from, to, insert: yamlText(value) } : undefined;
  };
  return node.type === "PLAIN" ? { ...text, respell } : text;
}
