import { plan, runStep } from "../../src/engines/index.ts";

export const model = (architecture, facts = {}) => ({
  architecture,
  num_hidden_layers: 36,
  hidden_size: 4096,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 40960,
  ...facts,
});
export const QWEN = model("Qwen3ForCausalLM");
export const DEEPSEEK = model("DeepseekV3ForCausalLM", {
  num_hidden_layers: 61,
  hidden_size: 7168,
  num_experts: 256,
  attention: "mla",
});

export const deployment = (engine, device, model, args = {}, env = {}) => ({ engine, device, model, args, env });
export const planOf = (...parts) => plan(deployment(...parts));
export const speculate = (method, num_speculative_tokens, more = {}) => ({
  speculative_config: { method, num_speculative_tokens, ...more },
});
export const torchair = (args, config = {}) =>
  deployment("ascend-torchair@0.11.0", "A3", DEEPSEEK, {
    tensor_parallel_size: 16,
    enable_expert_parallel: true,
    ...speculate("mtp", 2),
    additional_config: { torchair_graph_config: { enabled: true, ...config } },
    ...args,
  });
export const decode = (planned, decodes) => runStep(planned, { ranks: [{ decodes, prefills: [] }] });
