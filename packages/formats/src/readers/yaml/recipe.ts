import type { Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Quote, Text } from "../../text/text.ts";
import { copy, decode, join } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import { runScript } from "../shell/evaluate.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, spanOfItem, stringOf, toJson } from "./document.ts";
import { addField } from "./edit.ts";
import { serviceEnvironment } from "./environment.ts";
import { keywordWords } from "./keywords.ts";
import { scalarText } from "./scalar.ts";

/** The defaults that sparkrun turns into options where a recipe has no command, by key. */
const OPTION_OF_KEY = new Map([
  ...["tensor", "pipeline", "data"].map((kind) => [`${kind}_parallel`, `${kind}_parallel_size`] as const),
  ...["max_model_len", "max_num_batched_tokens", "max_num_seqs", "dtype", "quantization", "kv_cache_dtype"]
    .concat("enforce_eager", "enable_prefix_caching")
    .map((name) => [name, name] as const),
]);

/** A recipe for the launchers of DGX Spark: spark-vllm-docker and sparkrun. */
export function isRecipe(root: Item): boolean {
  const isMarked = get(root, "recipe_version") ?? (get(root, "container") && get(root, "defaults"));
  return Boolean(isMarked && (stringOf(get(root, "command")) ?? stringOf(get(root, "model"))));
}

/** `{name}` is a default or a key of the recipe. Where braces are doubled, a pair stands for one. */
function filled(text: Text, root: Item, paste: Paste): Text {
  const isDoubled = text.value.includes("{{");
  // The first launcher fills them in with Python's `format`, to which any single brace opens a name.
  const mustDouble = isDoubled || (stringOf(get(root, "recipe_version")) === "1" && !text.value.includes('{"'));
  const quote: Quote = (added) => (mustDouble ? added.replace(/[{}]/g, "$&$&") : added);
  const pattern = isDoubled ? /\{\{|\}\}|\{(\w+)\}/g : /(?<!\$)\{(\w+)\}/g;
  return join(
    decode(copy(text, 0, text.value.length, quote), pattern, ([found, name]) => {
      if (name === undefined) return found[0];
      const given = get(get(root, "defaults"), name) ?? get(root, name);
      if (!given || stringOf(given) === undefined) return unknown(name);
      const own = scalarText(given);
      const variable = /\{\w+\}/.test(own.value) ? paste.nest(() => filled(own, root, paste)) : own;
      paste.spend(variable.value.length);
      return { value: variable.value, variable };
    }),
  );
}

export function findInRecipe(root: Item, paste: Paste, outer: readonly string[]): void {
  const [command, defaults] = [get(root, "command"), get(root, "defaults")];
  const image = stringOf(get(root, "container"));
  const surroundings = {
    environment: serviceEnvironment(root, (text) => text, "env"),
    image,
    context: ["DGX Spark", ...outer],
    label: stringOf(get(root, "name")),
    span: spanOfItem(root),
    remarks: [],
  };
  if (command) {
    const script = join(decode(copy(filled(scalarText(command), root, paste)), /(?<=\\) +$/gm, () => ""));
    const since = paste.invocations.length;
    runScript(paste, script, undefined, surroundings);
    // A path is where the launcher has put the recipe's model.
    for (const invocation of paste.invocations.slice(since))
      if (invocation.words[0]?.text.value.startsWith("/")) invocation.model = stringOf(get(root, "model"));
  } else if ((stringOf(get(root, "runtime")) ?? "vllm").includes("vllm")) {
    const words = fieldsOf(defaults).flatMap((field) => {
      const name = OPTION_OF_KEY.get(field.key);
      return name && toJson(field.value) !== false ? keywordWords(field, name) : [];
    });
    const addOption: Surroundings["addOption"] = (name, value) => {
      const key = [...OPTION_OF_KEY].find(([, option]) => option === name)?.[0];
      return key && defaults ? [[addField(defaults, key, value)]] : [];
    };
    paste.add({ ...surroundings, words, model: stringOf(get(root, "model")), addOption });
  }
}
