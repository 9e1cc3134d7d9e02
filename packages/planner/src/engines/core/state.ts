import {
  cachedAttention,
  type Deployment,
  type Device,
  type Model,
  type Options,
  traitsOf,
} from "../../deployment/index.ts";
import { draftTokensOf, speculativeMethod } from "../../deployment/speculation.ts";
import { optionsOf } from "./options-of.ts";
import type { GraphMode, StartedPlan } from "./types.ts";

/**
 * What the rules of every engine read and write. It is only data, so a plan can be cloned or stored. It is a class so
 * that every field is there from the start: an object that grows as the rules run is several times slower to read.
 */
export class BaseState {
  options: Options;
  model: Model;
  device: Device;
  entrypoint: Deployment["entrypoint"];
  logged: Deployment["logged"];
  tensor_parallel_size: number;
  data_parallel_size: number;
  expert_parallel: boolean;
  enforce_eager: boolean;
  kv_role: Options["kv_transfer_config.kv_role"];
  /** The speculative method; `unnamed` where neither a method nor a model says which. */
  method: string | undefined;
  draft_tokens: number;
  tokens_per_request: number;
  max_model_len: number;
  chunked_prefill: boolean;
  /** Both are 0 until the defaults are filled in. */
  max_num_seqs: number;
  max_num_batched_tokens: number;
  /** The least that the scheduler keeps back from the token budget, for the drafter. */
  reserved_tokens = 0;
  /** What the drafter takes of that budget for each request of a step. */
  draft_slots = 0;
  mode: GraphMode = "NONE";
  ladder: number[] = [];
  graphs: StartedPlan["graphs"] = {};
  graph_count = 0;
  drafter_graphed = false;
  draft_graph_count?: number;
  coupled = false;
  exchanges = false;
  step_multiple = 1;

  constructor(deployment: Deployment) {
    const { model } = deployment;
    const options = withLogged(optionsOf({ deployment }), deployment.logged);
    const { kind } = traitsOf(model);
    const { max_model_len = -1 } = options;
    const poolsWholePrompts = ["MEAN", "CLS", "STEP"].includes(options["pooler_config.pooling_type"] ?? "");
    this.options = options;
    this.model = model;
    this.device = deployment.device;
    this.entrypoint = deployment.entrypoint;
    this.logged = deployment.logged;
    this.tensor_parallel_size = options.tensor_parallel_size ?? 1;
    this.data_parallel_size = options.data_parallel_size ?? 1;
    this.expert_parallel = options.enable_expert_parallel ?? false;
    this.enforce_eager = Boolean(options.enforce_eager || model.forces_eager);
    this.kv_role = options["kv_transfer_config.kv_role"];
    this.method = speculativeMethod(options);
    this.draft_tokens = draftTokensOf(this.method, options);
    this.tokens_per_request = this.draft_tokens + 1;
    this.max_model_len = max_model_len === -1 ? longestContext(model, options) : max_model_len;
    this.chunked_prefill =
      kind !== "encoder-decoder" && (options.enable_chunked_prefill ?? (kind !== "encoder" && !poolsWholePrompts));
    this.max_num_seqs = options.max_num_seqs ?? 0;
    this.max_num_batched_tokens = options.max_num_batched_tokens ?? 0;
  }
}

export function longestContext(model: Model, options: Options): number {
  const original = options["hf_overrides.rope_parameters.original_max_position_embeddings"];
  if (original && options["hf_overrides.rope_parameters.rope_type"] === "yarn")
    return Math.floor(original * (options["hf_overrides.rope_parameters.factor"] ?? 1));
  return options["hf_overrides.max_position_embeddings"] ?? model.max_position_embeddings;
}

/** What the server chose for itself counts as if it had been asked for, unless the operator asks for something else. */
function withLogged(options: Options, logged: Deployment["logged"]): Options {
  if (!logged) return options;
  const { attention_backend, runner, kv_cache_dtype } = logged;
  return {
    ...(attention_backend && !options["attention_config.backend"] && { attention_backend }),
    ...(runner && { "env.VLLM_USE_V2_MODEL_RUNNER": runner === "v2" ? "1" : "0" }),
    ...(kv_cache_dtype && { kv_cache_dtype }),
    ...options,
  };
}

export function isMoe({ model }: BaseState): boolean {
  return model.num_experts > 0;
}

export function isMla({ model }: BaseState): boolean {
  return cachedAttention(model) !== "gqa";
}

export function isDeepseekV4({ model }: BaseState): boolean {
  return model.architecture.startsWith("DeepseekV4");
}

export function isPooling({ model, options }: BaseState): boolean {
  if (options.runner === "pooling" || options.convert === "embed" || options.convert === "classify") return true;
  return model.kind === "encoder" || (model.kind === "pooling" && options.runner !== "generate");
}

export function isConsumer({ kv_role }: BaseState): boolean {
  return kv_role === "kv_consumer" || kv_role === "kv_both";
}

/** The tokens of a step in which every admitted request decodes. */
export function fullDecodeTokens(state: BaseState): number {
  return state.max_num_seqs * state.tokens_per_request;
}

export function pipelineSize({ options }: BaseState): number {
  return options.pipeline_parallel_size ?? 1;
}

export function decodeContextSize({ options }: BaseState): number {
  return options.decode_context_parallel_size ?? 1;
}

export function prefillContextSize({ options }: BaseState): number {
  return options.prefill_context_parallel_size ?? 1;
}

/** The devices of one pipeline stage, over which the experts are spread. */
export function deviceCount(state: BaseState): number {
  return state.tensor_parallel_size * state.data_parallel_size * prefillContextSize(state);
}

/** The KV connectors in use. A `MultiConnector` counts as its entries. */
export function connectorsOf({ options }: BaseState): { name: string | undefined; layerwise: boolean }[] {
  const name = options["kv_transfer_config.kv_connector"];
  if (name === undefined) return [];
  if (name !== "MultiConnector")
    return [{ name, layerwise: Boolean(options["kv_transfer_config.kv_connector_extra_config.use_layerwise"]) }];
  return (options["kv_transfer_config.kv_connector_extra_config.connectors"] ?? []).map((entry) => ({
    name: entry.kv_connector,
    layerwise: Boolean(entry.kv_connector_extra_config?.use_layerwise),
  }));
}

export function isTextOnly({ options }: BaseState): boolean {
  return (
    Boolean(options.language_model_only) ||
    (options["limit_mm_per_prompt.image"] === 0 && options["limit_mm_per_prompt.video"] === 0)
  );
}

/** The engines read such a variable as an integer. */
export function isOn(variable: string | undefined): boolean {
  return Boolean(Number(variable));
}
