import { INPUT_LIMITS, type Json } from "@rungs/planner/deployment";
import { type Alias, Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser } from "yaml";
import { strayCharacter } from "../../arguments/report.ts";
import type { Paste } from "../../launch/paste.ts";
import { checkItemCount, tooDeep } from "../../text/limits.ts";
import type { Span } from "../../text/span.ts";
import { lineEnd, type Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";

/** A node of a YAML text, with any alias followed. */
export interface Item {
  node: Exclude<ParsedNode, Alias>;
  source: Text;
  /** Whether it stands inside brackets or braces. */
  inFlow: boolean;
  targets: ReadonlyMap<ParsedNode, Item["node"]>;
}

export interface Field {
  key: string;
  value: Item | undefined;
  /** The mapping that it is written in, which `<<` can make another than the one asked. */
  owner: Item;
  index: number;
}

/** The length so far of a list of words or sizes. A long list of mappings, such as `env`, costs less for its size. */
function plainItemsIn(token: CST.Token | undefined): number {
  if (token?.type === "flow-collection") return token.items.length;
  return token?.type === "block-seq" && token.items[0]?.value?.type !== "block-map" ? token.items.length : 0;
}

function* tokensOf(source: string, stretches: readonly Span[]): Generator<CST.Token> {
  for (const { from, to } of stretches) {
    const parser = new Parser();
    parser.offset = from;
    for (const lexeme of new Lexer().lex(source.slice(from, to))) {
      yield* parser.next(lexeme);
      if (parser.stack.length > INPUT_LIMITS.nesting + 2) throw tooDeep();
      checkItemCount(plainItemsIn(parser.stack.at(-1)));
    }
    yield* parser.end();
  }
}

interface Bulk {
  size: number;
  depth: number;
}

/** Finds each alias's anchor, and holds what the aliases would expand to within the limits. */
function resolveAliases(root: ParsedNode, source: Text, paste: Paste): Item["targets"] {
  const targets = new Map<ParsedNode, Item["node"]>();
  const anchors = new Map<string, { node: Item["node"]; bulk: Bulk }>();
  const measure = (node: ParsedNode): Bulk => {
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw errorAt(source, node.range[0], "This alias names no anchor that is complete before it.");
      paste.spend(anchor.bulk.size);
      targets.set(node, anchor.node);
      return anchor.bulk;
    }
    const bulk = { size: isScalar(node) ? node.source.length + 2 : 2, depth: 0 };
    const add = (inner: ParsedNode | null): void => {
      if (!inner) return;
      const { size, depth } = measure(inner);
      bulk.size += size;
      bulk.depth = Math.max(bulk.depth, depth + 1);
    };
    if (isSeq(node)) node.items.forEach(add);
    for (const { key, value } of isMap(node) ? node.items : []) {
      add(key);
      add(value);
    }
    if (bulk.depth > INPUT_LIMITS.nesting) throw tooDeep();
    if (node.anchor) anchors.set(node.anchor, { node, bulk });
    return bulk;
  };
  measure(root);
  return targets;
}

/** Every scalar stays text, so that a value is passed on as it was written. `stretches` are whole documents. */
export function parseYaml(
  source: Text,
  paste: Paste,
  stretches: readonly Span[] = [{ from: 0, to: source.value.length }],
): Item[] {
  const documents = new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokensOf(source.value, stretches));
  return Array.from(documents, ({ contents, errors: [error] }): Item[] => {
    if (error) {
      const advice = source.value.includes("{{") ? " If it is a Helm template, paste the output of helm template." : "";
      const cause =
        advice || strayCharacter(source.value.slice(error.pos[0], lineEnd(source.value, error.pos[1])).trim());
      throw errorAt(
        source,
        error.pos[0],
        `This is not valid YAML: ${error.message.replace(/(?::| ["'])(?!.?["']).*/s, "")}.${cause}`,
      );
    }
    if (!contents) return [];
    const targets = resolveAliases(contents, source, paste);
    return isAlias(contents) ? [] : [{ node: contents, source, inFlow: false, targets }];
  }).flat();
}

export function isFlow({ node }: Item): boolean {
  return !isScalar(node) && node.flow === true;
}

function child(parent: Item, written: ParsedNode | null): Item | undefined {
  const node = written && isAlias(written) ? parent.targets.get(written) : written;
  return node ? { node, source: parent.source, inFlow: isFlow(parent), targets: parent.targets } : undefined;
}

export function itemsOf(list: Item | undefined): Item[] {
  return list && isSeq(list.node) ? list.node.items.flatMap((node) => child(list, node) ?? []) : [];
}

function keyOf(key: ParsedNode): string {
  return isScalar(key) ? key.source : "";
}

/** A mapping's fields, with those merged in by `<<` before its own, so that the last of a key wins. */
export function fieldsOf(owner: Item | undefined): Field[] {
  if (!owner || !isMap(owner.node)) return [];
  const own = owner.node.items.map(({ key, value }, index) => ({
    key: keyOf(key),
    value: child(owner, value),
    owner,
    index,
  }));
  const merges = own.filter(({ key }) => key === "<<");
  if (merges.length === 0) return own;
  const merged = merges.flatMap(({ value }) => [value, ...itemsOf(value).reverse()].flatMap(fieldsOf));
  return [...merged, ...own.filter(({ key }) => key !== "<<")];
}

export function fieldOf(owner: Item | undefined, wanted: string): Field | undefined {
  // Most mappings are asked for keys that they lack.
  const mayHold =
    isMap(owner?.node) && owner.node.items.some(({ key }) => keyOf(key) === wanted || keyOf(key) === "<<");
  return mayHold ? fieldsOf(owner).findLast(({ key }) => key === wanted) : undefined;
}

export function get(owner: Item | undefined, key: string): Item | undefined {
  return fieldOf(owner, key)?.value;
}

/** The type that YAML 1.1, which vLLM, Helm and Kubernetes read, gives a value. */
export function toJson(item: Item | undefined): Json {
  if (!item) return null;
  const { node } = item;
  if (isSeq(node)) return itemsOf(item).map(toJson);
  if (isMap(node)) return Object.fromEntries(fieldsOf(item).map(({ key, value }) => [key, toJson(value)]));
  const { source } = node;
  if (node.type !== "PLAIN") return source;
  if (/^(?:true|yes|on|false|no|off)$/i.test(source)) return /^(?:true|yes|on)$/i.test(source);
  if (/^(?:null|~|)$/i.test(source)) return null;
  return /^[+-]?\d[\d_]*(?:\.\d*)?$/.test(source) ? Number(source.replaceAll("_", "")) : source;
}

export function stringOf(item: Item | undefined): string | undefined {
  return item && isScalar(item.node) && toJson(item) !== null ? item.node.source : undefined;
}

/** Where a node is written, without the comments and line ends after it. */
export function extentOf(node: ParsedNode, source: Text): Span {
  const [from, end] = node.range;
  const last =
    isMap(node) && !node.flow
      ? (node.items.at(-1)?.value ?? node.items.at(-1)?.key)
      : isSeq(node) && !node.flow
        ? node.items.at(-1)
        : undefined;
  return { from, to: last ? extentOf(last, source).to : from + source.value.slice(from, end).trimEnd().length };
}

export function writtenText(item: Item): string {
  const { from, to } = extentOf(item.node, item.source);
  return item.source.value.slice(from, to);
}

export function spanOfItem({ node, source }: Item): Span | undefined {
  const { from, to } = extentOf(node, source);
  return spanOf(source, from, to);
}
