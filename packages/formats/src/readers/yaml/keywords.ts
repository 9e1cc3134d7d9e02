import { isMap, isSeq } from "yaml";
import { anyOption, flagOf } from "../../arguments/grammar.ts";
import type { Word } from "../../text/word.ts";
import { pairOf, wordFor } from "./config.ts";
import type { Field } from "./document.ts";
import { itemsOf, toJson } from "./document.ts";
import { scalarText } from "./scalar.ts";

/** The words for an option that is written as a key and its value, where `false` really turns it off. */
export function keywordWords(field: Field, name: string): Word[] {
  const { value: item } = field;
  const value = toJson(item);
  if (!item || value === null) return [];
  const isSwitch = typeof value === "boolean" && /^(?:flag|boolean)$/.test(anyOption(flagOf(name))?.arity ?? "boolean");
  if (value === false && isSwitch && !anyOption(flagOf(`no_${name}`))) return [];
  const flag = { text: wordFor(field, flagOf(isSwitch && !value ? `no_${name}` : name)), pair: pairOf(field) };
  if (isSwitch) return [flag];
  if (isSeq(item.node))
    return itemsOf(item).length > 0 ? [flag, ...itemsOf(item).map((inner) => ({ text: scalarText(inner) }))] : [];
  return [flag, { text: isMap(item.node) ? wordFor(field, JSON.stringify(value)) : scalarText(item) }];
}
