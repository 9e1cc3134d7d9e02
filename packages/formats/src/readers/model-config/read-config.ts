import {
  InputError,
  isJsonObject,
  type Json,
  type JsonObject,
  type Model,
  modelSchema,
  parseInput,
} from "@rungs/planner/deployment";
import { visit } from "jsonc-parser";
import { jsonFault, measureJson } from "../../arguments/json-text.ts";
import { openDocument, slice } from "../../text/text.ts";
import { errorAt } from "../../text/trace.ts";

/** The keys that hold each fact, the usual one first. */
const KEYS = {
  num_hidden_layers: ["num_hidden_layers", "num_layers", "n_layer", "n_layers"],
  hidden_size: ["hidden_size", "n_embd", "d_model"],
  num_experts: ["num_experts", "moe_num_experts", "n_routed_experts", "num_local_experts"],
  num_experts_per_tok: ["num_experts_per_tok", "top_k_experts"],
  max_position_embeddings: ["max_position_embeddings", "n_positions", "max_seq_len", "seq_length", "model_max_length"],
  mtp_layers: ["num_nextn_predict_layers", "mtp_num_hidden_layers"],
};

function parseConfig(text: string): JsonObject {
  // Python writes these two, and JSON lacks them. Keeping the length keeps the lines of later errors.
  const whole = openDocument(text.replace(/\b(?:Infinity|NaN)\b/g, (word) => "1".repeat(word.length)));
  const closing = whole.value.lastIndexOf("}");
  const endsInJson = /["\d]/.test(whole.value.slice(closing + 1));
  const body = slice(whole, whole.value.indexOf("{"), endsInJson ? undefined : closing + 1);
  measureJson(body);
  try {
    return JSON.parse(body.value);
  } catch (_error) {
    // Only this parser tells where the fault is in every browser.
    const onError = (_: unknown, offset: number): never => {
      throw errorAt(body, offset, `This model config is not valid JSON. ${jsonFault(body.value, offset)}`);
    };
    visit(body.value, { onError }, { disallowComments: true });
    throw new InputError("This model config is not valid JSON.");
  }
}

function languageModel(config: JsonObject): JsonObject {
  const inner = [config.text_config, config.llm_config, config.language_config, config.thinker_config].find(
    isJsonObject,
  );
  return inner === undefined ? config : languageModel(inner);
}

function firstGiven(config: JsonObject, keys: string[]): Json | undefined {
  const value = keys.map((key) => config[key]).find((given) => given !== undefined && given !== null);
  // Some families give a count for each modality or layer.
  return Array.isArray(value) ? value[0] : value;
}

function layerKinds({ layer_types, layers_block_type }: JsonObject): Json[] | undefined {
  return [layers_block_type, layer_types].find((kinds) => Array.isArray(kinds));
}

function stateLayers(config: JsonObject): Model["state_layers"] {
  const kinds = layerKinds(config);
  if (config.hybrid_override_pattern || (kinds ? kinds.includes("mamba") : config.mamba_d_state)) return "mamba";
  if (config.linear_num_key_heads || config.linear_attn_config) return "gdn";
  const lightning = Array.isArray(config.attn_type_list) && config.attn_type_list.includes(0);
  if (!lightning && !kinds?.includes("linear_attention")) return undefined;
  return /^(?:minimax|bailing)/i.test(String(config.model_type)) || lightning ? "linear" : "gdn";
}

function attentionOf(config: JsonObject): Model["attention"] {
  if (stateLayers(config)) return "hybrid";
  if (config.index_topk) return "sparse-mla";
  return config.kv_lora_rank ? "mla" : "gqa";
}

function required(name: string, value: Json | undefined): Json {
  if (value !== undefined) return value;
  throw new InputError(`This model config has no ${name}. Type the model's facts instead.`, { field: name });
}

function textAt(config: JsonObject, key: string): string | undefined {
  const value = config[key];
  return typeof value === "string" ? value : undefined;
}

/** The facts that rules read, from a checkpoint's `config.json`. */
export function readConfig(text: string): Model {
  const config = parseConfig(text);
  const inner = languageModel(config);
  const fact = (name: keyof typeof KEYS): Json | undefined => firstGiven(inner, KEYS[name]);
  const num_experts = fact("num_experts") ?? 0;
  const layers =
    fact("num_hidden_layers") ?? layerKinds(inner)?.length ?? textAt(inner, "hybrid_override_pattern")?.length;
  const facts = {
    architecture: required("architectures", firstGiven(config, ["architectures"])),
    model_type: textAt(config, "model_type"),
    num_hidden_layers: required("num_hidden_layers", layers),
    hidden_size: required("hidden_size", fact("hidden_size")),
    num_experts,
    num_experts_per_tok: num_experts === 0 ? undefined : fact("num_experts_per_tok"),
    attention: attentionOf(inner),
    state_layers: stateLayers(inner),
    max_position_embeddings: required("max_position_embeddings", fact("max_position_embeddings")),
    mtp_layers: fact("mtp_layers") || undefined,
    quantized: [config, inner].some((part) => isJsonObject(part.quantization_config)) || undefined,
    quantize: textAt(inner, "quantize"),
    moe_quantize: textAt(inner, "moe_quantize"),
    mtp_quantize: textAt(inner, "mtp_quantize"),
  };
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  return parseInput(modelSchema, Object.fromEntries(given), "model");
}
