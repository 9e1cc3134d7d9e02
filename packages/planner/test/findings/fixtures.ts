import type { Deployment, JsonObject, Model } from "../../src/deployment/index.ts";
import { plan } from "../../src/engines/index.ts";
import { diagnose, type Finding } from "../../src/findings/index.ts";

export const DENSE: Model = {
  architecture: "Qwen2ForCausalLM",
  num_hidden_layers: 28,
  hidden_size: 3584,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 32_768,
};
export const MOE: Model = {
  architecture: "Qwen3MoeForCausalLM",
  model_type: "qwen3_moe",
  num_hidden_layers: 94,
  hidden_size: 4096,
  num_experts: 128,
  num_experts_per_tok: 8,
  attention: "gqa",
  max_position_embeddings: 40_960,
};
export const DEEPSEEK: Model = {
  architecture: "DeepseekV3ForCausalLM",
  model_type: "deepseek_v3",
  num_hidden_layers: 61,
  hidden_size: 7168,
  num_experts: 256,
  num_experts_per_tok: 8,
  attention: "mla",
  max_position_embeddings: 163_840,
  mtp_layers: 1,
};

export function deploy(
  engine: string,
  device: Deployment["device"],
  model: Model,
  args: JsonObject = {},
  env = {},
): Deployment {
  return { engine, device, model, args, env };
}

export function findingsOf(deployment: Deployment): Finding[] {
  return diagnose(plan(deployment));
}

/** Every code reported, the merged ones included. */
export function codesOf(findings: Finding[]): string[] {
  return findings.flatMap(({ code, also = [] }) => [code, ...also]);
}
