import { cachedAttention } from "../../deployment/index.ts";
import type { BaseState } from "../core/state.ts";

export function isMoe({ model }: BaseState): boolean {
  return model.num_experts > 0;
}

export function isMla({ model }: BaseState): boolean {
  return cachedAttention(model) !== "gqa";
}

export function isDeepseekV4({ model }: BaseState): boolean {
  return model.architecture.startsWith("DeepseekV4");
}

export const isGemma4 = ({ model }: BaseState): boolean => model.architecture.startsWith("Gemma4");
export const isMiniMaxM3 = ({ model }: BaseState): boolean => model.architecture.startsWith("MiniMaxM3");

export function isPooling({ model, options }: BaseState): boolean {
  if (options.runner === "pooling" || options.convert === "embed" || options.convert === "classify") return true;
  return model.kind === "encoder" || (model.kind === "pooling" && options.runner !== "generate");
}

export function isConsumer({ kv_role }: BaseState): boolean {
  return kv_role === "kv_consumer" || kv_role === "kv_both";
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

/** The attention backend that the arguments ask for, in either spelling. */
export function backendArgument(options: BaseState["options"]): string | undefined {
  return options.attention_backend ?? options["attention_config.backend"];
}

/** The engines read such a variable as an integer. */
export function isOn(variable: string | undefined): boolean {
  return Boolean(Number(variable));
}
