import { type Deployment, givenValue } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";

/** All that the replay knows of a deployment. The ladder is not among it, so changing that never changes the traffic. */
export interface Server extends Pick<Deployment, "model" | "device"> {
  max_num_seqs: number;
  max_num_batched_tokens: number;
  max_model_len: number;
  tokens_per_request: number;
  ranks: number;
  /** A prefill node hands each request on after its first token, and a decode node takes it from there. */
  role: "prefill" | "decode" | "both";
}

export function serverOf({ deployment, facts }: Plan): Server {
  const role = givenValue(deployment, "kv_transfer_config.kv_role");
  return {
    model: deployment.model,
    device: deployment.device,
    max_num_seqs: facts.max_num_seqs,
    max_num_batched_tokens: facts.max_num_batched_tokens,
    max_model_len: facts.max_model_len,
    tokens_per_request: facts.tokens_per_request,
    ranks: facts.data_parallel_size,
    role: role === "kv_producer" ? "prefill" : role === "kv_consumer" ? "decode" : "both",
  };
}
