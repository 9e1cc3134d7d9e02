import type { Deployment, JsonObject, Model } from "../../src/deployment/index.ts";
import { plan, type StartedPlan } from "../../src/engines/index.ts";

export const DENSE: Model = {
  architecture: "Qwen2ForCausalLM",
  num_hidden_layers: 36,
  hidden_size: 4096,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 32_768,
};

export const MOE: Model = {
  ...DENSE,
  architecture: "DeepseekV3ForCausalLM",
  model_type: "deepseek_v3",
  num_hidden_layers: 61,
  hidden_size: 7168,
  num_experts: 256,
  num_experts_per_tok: 8,
  mtp_layers: 1,
  attention: "mla",
};

export function nvidia(args: JsonObject = {}, model = DENSE): Deployment {
  return { engine: "vllm@0.23.0", device: "H100", model, args, env: {} };
}

export function ascend(release: string, args: JsonObject = {}, model = DENSE): Deployment {
  return { engine: `ascend-aclgraph@${release}`, device: "A2", model, args, env: {} };
}

export function torchAir(args: JsonObject = {}): Deployment {
  const additional_config = { torchair_graph_config: { enabled: true } };
  const layout = { tensor_parallel_size: 4, enable_expert_parallel: true, additional_config };
  return { engine: "ascend-torchair@0.11.0", device: "A3", model: MOE, args: { ...layout, ...args }, env: {} };
}

export function sizes(cudagraph_capture_sizes: number[], cudagraph_mode = "FULL_AND_PIECEWISE"): JsonObject {
  return { compilation_config: { cudagraph_capture_sizes, cudagraph_mode } };
}

export function started(deployment: Deployment): StartedPlan {
  const planned = plan(deployment);
  if (!planned.starts) throw new Error(planned.failure.message);
  return planned;
}
