import { type Deployment, type Device, type Model, type Options, traitsOf } from "../../deployment/index.ts";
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
    const options = optionsOf({ deployment });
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
