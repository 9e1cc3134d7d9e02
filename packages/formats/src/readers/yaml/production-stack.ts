import type { Json } from "@rungs/planner/deployment";
import { isSeq } from "yaml";
import { flagOf } from "../../arguments/grammar.ts";
import { type Remark, remark } from "../../arguments/report.ts";
import type { Paste } from "../../launch/paste.ts";
import { optionWords } from "../../launch/write/options.ts";
import { type Change, detached } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { pairOf, wordFor } from "./config.ts";
import { fieldOf, get, type Item, itemsOf, spanOfItem, stringOf, toJson, writtenText } from "./document.ts";
import { addField, append, listWords, rowOf } from "./edit.ts";
import { podEnvironment } from "./environment.ts";
import { referenceExpander } from "./kubernetes.ts";
import { scalarText } from "./scalar.ts";

/** The keys of `vllmConfig` that the chart turns into options, by the option's name. */
const CONFIG_KEYS = new Map(
  Object.entries({
    enable_chunked_prefill: "enableChunkedPrefill",
    enable_prefix_caching: "enablePrefixCaching",
    max_model_len: "maxModelLen",
    dtype: "dtype",
    tensor_parallel_size: "tensorParallelSize",
    pipeline_parallel_size: "pipelineParallelSize",
    max_num_seqs: "maxNumSeqs",
    gpu_memory_utilization: "gpuMemoryUtilization",
    max_loras: "maxLoras",
    runner: "runner",
    convert: "convert",
  }),
);

function fieldWords(owner: Item | undefined, key: string, name: string): Word[] {
  const field = fieldOf(owner, key);
  const given = toJson(field?.value);
  // To the chart's template any text is true, "false" included.
  const value = typeof given === "string" && name.startsWith("enable_") ? given !== "" : given;
  if (!field?.value || value === null || (value === false && name === "enable_lora")) return [];
  const flag = { text: wordFor(field, flagOf(value === false ? `no_${name}` : name)), pair: pairOf(field) };
  if (typeof value === "boolean") return [flag];
  // To Helm a number is a float, which Go prints with an exponent from a million up.
  const isMangled = typeof value === "number" && value >= 1e6;
  return [
    flag,
    { text: isMangled ? wordFor(field, value.toExponential().replace(/\+(\d)$/, "+0$1")) : scalarText(field.value) },
  ];
}

function addOption(spec: Item, name: string, value: Json): Change[][] {
  const config = get(spec, "vllmConfig");
  const extra = get(config, "extraArgs");
  const words = optionWords(name, value);
  const key = CONFIG_KEYS.get(name);
  if (name === "enable_lora" && value === true && !fieldOf(spec, "enableLoRA"))
    return [[addField(spec, "enableLoRA", true)]];
  if (!config) return [[addField(spec, "vllmConfig", key ? { [key]: value } : { extraArgs: words })]];
  const asKey = key && !fieldOf(config, key) ? [[addField(config, key, value)]] : [];
  if (!extra || !isSeq(extra.node)) return [...asKey, [addField(config, "extraArgs", words)]];
  // A list that has words is added to as any command is.
  return itemsOf(extra).length > 0
    ? asKey
    : [...asKey, [append(extra, () => words.map(rowOf(extra).spell).join(", "))]];
}

function noteOnCache(spec: Item): Remark[] {
  const cache = get(spec, "lmcacheConfig");
  const text = "With lmcacheConfig, the chart adds a --kv-transfer-config of its own, which Rungs leaves out.";
  return cache && toJson(get(cache, "enabled")) === true ? [remark("note", text, spanOfItem(cache))] : [];
}

export function findInValues(engineSpec: Item, paste: Paste, context: readonly string[]): void {
  const expand = referenceExpander(paste);
  const shared = podEnvironment(engineSpec, expand).variables;
  for (const spec of itemsOf(get(engineSpec, "modelSpec"))) {
    if (toJson(get(spec, "enabled")) === false) continue;
    paste.spend(shared.size * 16);
    const environment = podEnvironment(spec, expand, shared);
    const [model, config] = [get(spec, "modelURL"), get(spec, "vllmConfig")];
    const extra = get(config, "extraArgs");
    const words = [
      { text: model ? scalarText(model) : detached(unknown("")) },
      ...fieldWords(spec, "enableLoRA", "enable_lora"),
      ...[...CONFIG_KEYS].flatMap(([name, key]) => fieldWords(config, key, name)),
      ...(extra ? listWords(extra).map((word) => ({ ...word, text: expand(word.text, environment.variables) })) : []),
    ];
    paste.add({
      words,
      environment,
      image: `${stringOf(get(spec, "repository"))}:${stringOf(get(spec, "tag"))}`,
      context: [writtenText(spec), ...context],
      label: stringOf(get(spec, "name")),
      span: spanOfItem(spec),
      remarks: noteOnCache(spec),
      addOption: (name, value) => addOption(spec, name, value),
    });
  }
}
