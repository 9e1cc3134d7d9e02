import { readdirSync, readFileSync } from "node:fs";
import type { Deployment, JsonObject } from "@rungs/planner/deployment";
import { plan, type StartedPlan } from "@rungs/planner/engines";

const CASES = new URL("../../../../fixtures/conformance/", import.meta.url);

/** Every `stride`th recorded deployment of every engine. */
export function recordedDeployments(stride: number): Deployment[] {
  return readdirSync(CASES)
    .filter((name) => name.includes("@"))
    .flatMap((name) => readFileSync(new URL(name, CASES), "utf8").trim().split("\n"))
    .filter((_, index) => index % stride === 0)
    .map((line) => JSON.parse(line).deployment);
}

function started(deployment: Deployment): StartedPlan {
  const planned = plan(deployment);
  if (!planned.starts) throw new Error(planned.failure.message);
  return planned;
}

const model = {
  architecture: "LlamaForCausalLM",
  num_hidden_layers: 32,
  hidden_size: 4096,
  num_experts: 0,
  attention: "gqa",
  max_position_embeddings: 131072,
} as const;

export function onH100(args: JsonObject): StartedPlan {
  return started({ engine: "vllm@0.18.0", device: "H100", model, args, env: {} });
}

/** 16 requests of 3 tokens each. */
export function onTorchAir(graph_batch_sizes: number[]): StartedPlan {
  return started({
    engine: "ascend-torchair@0.11.0",
    device: "A3",
    model: {
      ...model,
      architecture: "DeepseekV3ForCausalLM",
      model_type: "deepseek_v3",
      num_experts: 256,
      attention: "mla",
    },
    args: {
      max_num_seqs: 16,
      speculative_config: { method: "deepseek_mtp", num_speculative_tokens: 2 },
      additional_config: { torchair_graph_config: { enabled: true, graph_batch_sizes } },
    },
    env: {},
  });
}

export function withSizes(sizes: number[], args: JsonObject = {}): StartedPlan {
  return onH100({ max_num_seqs: 20, ...args, compilation_config: { cudagraph_capture_sizes: sizes } });
}
