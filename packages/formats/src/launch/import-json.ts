import type { Model } from "@rungs/planner/deployment";
import { trafficSummary } from "../traffic/types.ts";
import type { ImportedDeployment, Observed, Reading } from "./types.ts";

/** The arguments that `unknown_args` may name in the published shape. */
const PUBLISHED_ARGUMENTS = new Set(
  `max_num_seqs max_num_batched_tokens max_model_len tensor_parallel_size pipeline_parallel_size data_parallel_size
  decode_context_parallel_size prefill_context_parallel_size enable_expert_parallel enforce_eager enable_lora max_loras
  async_scheduling enable_chunked_prefill enable_dbo optimization_level performance_mode quantization all2all_backend
  attention_backend cuda_graph_sizes cudagraph_capture_sizes max_cudagraph_capture_size compilation_config
  speculative_config additional_config kv_transfer_config`.split(/\s+/),
);

function publishedFigures({ final_mode, attention_backend, runner, kv_cache_dtype, ...figures }: Observed): Observed {
  return figures;
}

/** In the published shape an argument is read whole or not at all. */
function deploymentJson({
  partly_read = [],
  unknown_args = [],
  problems = [],
  entrypoint: _,
  ...deployment
}: ImportedDeployment): ImportedDeployment {
  const unread = new Set([...partly_read, ...unknown_args.map((path) => path.split(".", 1)[0] ?? path)]);
  const listed = [...unread].filter((name) => PUBLISHED_ARGUMENTS.has(name)).sort();
  const args = Object.fromEntries(Object.entries(deployment.args).filter(([name]) => !unread.has(name)));
  const published = problems.filter((problem) => problem !== "options-unread");
  return {
    ...deployment,
    ...(deployment.observed && { observed: publishedFigures(deployment.observed) }),
    args,
    ...(published.length > 0 && { problems: published }),
    ...(listed.length > 0 && { unknown_args: listed }),
  };
}

/** The published shape has the six facts that every model has. The others stand beside it. */
function modelJson(model: Model): object {
  const { architecture, num_hidden_layers, hidden_size, num_experts, attention, max_position_embeddings, ...details } =
    model;
  return {
    model: { architecture, num_hidden_layers, hidden_size, num_experts, attention, max_position_embeddings },
    details,
  };
}

/** What `rungs import --json` prints. */
export function toImportJson(reading: Reading): object {
  if (reading.kind === "traffic" || reading.kind === "trace") return trafficSummary(reading);
  if (reading.kind === "model") return { ...reading, ...modelJson(reading.model) };
  if (reading.kind === "none") return reading;
  const { kind, format, launches, traffic } = reading;
  const deployments = launches.map(({ imported }) => deploymentJson(imported));
  return { kind, format, deployments, ...(traffic && { traffic: traffic.figures }) };
}
