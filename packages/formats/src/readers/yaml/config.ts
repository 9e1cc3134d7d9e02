import { isJsonObject, type Json } from "@rungs/planner/deployment";
import { isMap, isSeq } from "yaml";
import { anyOption, flagOf } from "../../arguments/grammar.ts";
import { type Remark, remark } from "../../arguments/report.ts";
import { typeOf } from "../../arguments/values.ts";
import { SPACED, spellJson } from "../../arguments/write-json.ts";
import { VARIABLES_REMINDER } from "../../launch/annotations.ts";
import type { Environment } from "../../launch/invocation.ts";
import { NO_ENVIRONMENT } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { splitWords } from "../../launch/split-words.ts";
import type { Change } from "../../text/text.ts";
import { copy, detached, join, slice, type Text } from "../../text/text.ts";
import { spanOf } from "../../text/trace.ts";
import type { Pair, Word } from "../../text/word.ts";
import { extentOf, type Field, fieldsOf, type Item, itemsOf, parseYaml, toJson } from "./document.ts";
import { addField, editField, removeField } from "./edit.ts";
import { scalarText } from "./scalar.ts";

/** A word that a field stands for, and that is not written as such. */
export function wordFor({ owner, index }: Field, value: string): Text {
  const pair = isMap(owner.node) ? owner.node.items[index] : undefined;
  const from = pair?.key.range[0] ?? 0;
  return join([{ ...copy(owner.source, from, pair && extentOf(pair.value ?? pair.key, owner.source).to), value }]);
}

export function pairOf(field: Field): Pair {
  return {
    isMapping: isMap(field.value?.node),
    set: (keys, value) => editField(field, keys, value),
    remove: (keys) => editField(field, keys, undefined),
  };
}

function optionOf(key: string): ReturnType<typeof anyOption> {
  return anyOption(flagOf(key));
}

/** Follows the file's spelling. Old releases take JSON only as a string, and `false` needs the `no-` key. */
function configField(root: Item, name: string, value: Json): [key: string, value: Json] {
  const keys = fieldsOf(root).map(({ key }) => key);
  const underscores = keys.filter((key) => key.includes("_")).length > keys.filter((key) => key.includes("-")).length;
  const key = value === false ? `no_${name}` : name;
  return [
    underscores ? key : key.replaceAll("_", "-"),
    isJsonObject(value) ? spellJson(value, SPACED) : value === false || value,
  ];
}

function fieldWords(root: Item, field: Field, remarks: Remark[]): Word[] {
  const { key, value: item } = field;
  const value = toJson(item);
  const option = optionOf(key);
  const text = wordFor(field, `--${key}`);
  if (
    value === false &&
    option &&
    !option.negated &&
    typeOf(option.name) &&
    /^async_sch|^enable_(?:chunked|prefix)/.test(option.name)
  ) {
    remarks.push(
      remark(
        "warning",
        `vLLM drops a false value, so this does not turn ${key} off. Write no-${key}: true.`,
        spanOf(text),
      ),
    );
  }
  if (!item || value === null || value === false || (Array.isArray(value) && value.length === 0)) return [];
  const toggle: Pair["set"] = (_, on) => {
    const { from = 0, to = 0 } = text.pieces[0] ?? {};
    return [{ text: root.source, from, to, insert: configField(root, option?.name ?? key, on).join(": ") }];
  };
  const flag = { text, pair: value === true ? { set: toggle, remove: () => [removeField(field)] } : pairOf(field) };
  if (value === true) return [flag];
  if (isSeq(item.node))
    return [
      flag,
      ...itemsOf(item).map((inner) => ({
        text: isMap(inner.node) ? wordFor(field, JSON.stringify(toJson(inner))) : scalarText(inner),
      })),
    ];
  return [flag, { text: isMap(item.node) ? wordFor(field, JSON.stringify(value)) : scalarText(item) }];
}

function configWords(root: Item, remarks: Remark[]): Word[] {
  const lastOfEachKey = new Map(fieldsOf(root).map((field) => [field.key, field]));
  return [...lastOfEachKey.values()].flatMap((field) => fieldWords(root, field, remarks));
}

/** The options that a `--config` file stands for. */
export function readConfigWords(text: Text, paste: Paste, remarks: Remark[]): Word[] {
  const [root] = parseYaml(text, paste);
  return root ? configWords(root, remarks) : [];
}

export function isConfig(root: Item): boolean {
  const options = fieldsOf(root).map(({ key }) => optionOf(key));
  const known = options.filter((option) => option !== undefined);
  return (
    known.length * 2 > options.length &&
    known.some(({ name }) => name !== "port" && name !== "host" && name !== "config")
  );
}

/** The variables that an exported config file lists in a comment. */
function remindedVariables(source: Text): Environment {
  if (!source.value.includes(VARIABLES_REMINDER)) return NO_ENVIRONMENT;
  const listed = Array.from(
    source.value.matchAll(/^# {3}export (\w+)=(.*)\n/gm),
    ({ 0: line, 1: name = "", 2: value = "", index }) => {
      const end = index + line.length;
      const remove = (): Change[] => [{ text: source, from: index, to: end, insert: "" }];
      return [
        name,
        { value: splitWords(slice(source, end - 1 - value.length, end - 1))[0]?.text ?? detached(""), remove },
      ] as const;
    },
  );
  return { ...NO_ENVIRONMENT, variables: new Map(listed) };
}

/** A config file on its own, as `vllm serve --config` would start it. */
export function findConfig(root: Item, paste: Paste, context: readonly string[]): void {
  const remarks: Remark[] = [];
  paste.add({
    words: configWords(root, remarks),
    environment: remindedVariables(root.source),
    context,
    span: spanOf(root.source),
    remarks,
    addOption: (name, value) => [[addField(root, ...configField(root, name, value))]],
  });
}
