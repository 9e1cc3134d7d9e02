import { architectureFacts, identifyModel } from "@rungs/planner/catalogue";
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
  num_hidden_layers: ["num_hidden_layers", "num_layers", "n_layer", "n_layers", "decoder_layers"],
  hidden_size: ["hidden_size", "n_embd", "d_model", "dim"],
  num_experts: ["num_experts", "moe_num_experts", "n_routed_experts", "num_local_experts"],
  num_experts_per_tok: ["num_experts_per_tok", "top_k_experts", "num_experts_per_token", "moe_top_k", "moe_topk"],
  max_position_embeddings: [
    "max_position_embeddings",
    "n_positions",
    "max_seq_len",
    "seq_length",
    "model_max_length",
    "max_target_positions",
  ],
  mtp_layers: ["num_nextn_predict_layers", "mtp_num_hidden_layers", "num_mtp_modules"],
  num_attention_heads: ["num_attention_heads", "n_heads", "decoder_attention_heads"],
  num_key_value_heads: ["num_key_value_heads", "n_kv_heads"],
  head_dim: ["head_dim"],
  global_head_dim: ["global_head_dim"],
  attention_chunk_size: ["attention_chunk_size"],
};

const OPTIONAL_SIZES = [
  "num_attention_heads",
  "num_key_value_heads",
  "head_dim",
  "global_head_dim",
  "attention_chunk_size",
] as const;
const DEFAULTED = ["num_hidden_layers", "hidden_size", "max_position_embeddings"] as const;

function emptyAsAbsent(names: string[]): string[] | undefined {
  return names.length > 0 ? names : undefined;
}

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
  if (kinds?.includes("conv")) return "conv";
  if (config.linear_attn_config) return "kda";
  if (config.linear_num_key_heads) return "gdn";
  if (Number(config.layer_group_size) > 1) return "linear";
  const lightning = Array.isArray(config.attn_type_list) && config.attn_type_list.includes(0);
  if (!lightning && !kinds?.includes("linear_attention")) return undefined;
  return /^(?:minimax|bailing)/i.test(String(config.model_type)) || lightning ? "linear" : "gdn";
}

function fullAttentionOf(config: JsonObject): NonNullable<Model["full_attention"]> {
  if (config.index_topk) return "sparse-mla";
  // MiniCPM3 has the key, and runs as ordinary attention.
  return config.kv_lora_rank && config.model_type !== "minicpm3" ? "mla" : "gqa";
}

/** Mistral's `params.json` names no architecture, and vLLM goes by its parts. */
function mistralArchitecture({ dim, moe, vision_encoder }: JsonObject): string | undefined {
  if (dim === undefined) return undefined;
  if (vision_encoder) return "PixtralForConditionalGeneration";
  if (!isJsonObject(moe)) return "MistralForCausalLM";
  return moe.num_shared_experts ? "MistralLarge3ForCausalLM" : "MixtralForCausalLM";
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
  const fact = (name: keyof typeof KEYS): Json | undefined =>
    firstGiven(
      { ...(isJsonObject(inner.mtp_config) && inner.mtp_config), ...(isJsonObject(inner.moe) && inner.moe), ...inner },
      KEYS[name],
    );
  const architecture = required("architectures", firstGiven(config, ["architectures"]) ?? mistralArchitecture(config));
  const { moe: _, ...ofArchitecture } = architectureFacts(String(architecture)) ?? {};
  // A nested config leaves out what has its class's default.
  const usual = inner === config ? undefined : identifyModel({ architecture: String(architecture) }).model;
  const quantisation = isJsonObject(config.quantization_config) ? config.quantization_config : {};
  const num_experts = fact("num_experts") ?? 0;
  const layers =
    fact("num_hidden_layers") ?? layerKinds(inner)?.length ?? textAt(inner, "hybrid_override_pattern")?.length;
  const facts = {
    ...ofArchitecture,
    architecture,
    ...(/For(?:Sequence|Token)Classification$/.test(String(architecture)) && {
      kind: ofArchitecture.kind ?? "pooling",
    }),
    forces_eager: (quantisation.quant_method === "bitsandbytes" && quantisation.load_in_8bit === true) || undefined,
    ...Object.fromEntries(OPTIONAL_SIZES.flatMap((name) => (fact(name) ? [[name, fact(name)]] : []))),
    estimated:
      usual &&
      emptyAsAbsent(DEFAULTED.filter((name) => (name === "num_hidden_layers" ? layers : fact(name)) === undefined)),
    model_type: textAt(config, "model_type"),
    num_hidden_layers: required("num_hidden_layers", layers ?? usual?.num_hidden_layers),
    hidden_size: required("hidden_size", fact("hidden_size") ?? usual?.hidden_size),
    num_experts,
    num_experts_per_tok: num_experts === 0 ? undefined : fact("num_experts_per_tok"),
    attention: stateLayers(inner) ? "hybrid" : fullAttentionOf(inner),
    full_attention: stateLayers(inner) && fullAttentionOf(inner) !== "gqa" ? fullAttentionOf(inner) : undefined,
    state_layers: stateLayers(inner),
    max_position_embeddings: required(
      "max_position_embeddings",
      fact("max_position_embeddings") ?? usual?.max_position_embeddings,
    ),
    mtp_layers: fact("mtp_layers") || undefined,
    quantized: [config, inner].some((part) => isJsonObject(part.quantization_config)) || undefined,
    quantize: textAt(inner, "quantize"),
    moe_quantize: textAt(inner, "moe_quantize"),
    mtp_quantize: textAt(inner, "mtp_quantize"),
  };
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  return parseInput(modelSchema, Object.fromEntries(given), "model");
}
