import type { Machine } from "../cost/step-time.ts";
import { machineOf, stepTime } from "../cost/step-time.ts";
import { givenValue } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import type { Traffic } from "./types.ts";

/** All that the replay knows of a deployment. The ladder is not among it, so changing that never changes the traffic. */
export interface Server extends Machine {
  /** The operator's own milliseconds for each token of a reply, in place of the estimate. */
  token_ms?: number;
  max_num_seqs: number;
  max_num_batched_tokens: number;
  max_model_len: number;
  tokens_per_request: number;
  ranks: number;
  /** A prefill node hands each request on after its first token, and a decode node takes it from there. */
  role: "prefill" | "decode" | "both";
}

export function serverOf(plan: Plan): Server {
  const { deployment, facts } = plan;
  const role = givenValue(deployment, "kv_transfer_config.kv_role");
  return {
    ...machineOf(plan),
    max_num_seqs: facts.max_num_seqs,
    max_num_batched_tokens: facts.max_num_batched_tokens,
    max_model_len: facts.max_model_len,
    tokens_per_request: facts.tokens_per_request,
    ranks: facts.data_parallel_size,
    role: role === "kv_producer" ? "prefill" : role === "kv_consumer" ? "decode" : "both",
  };
}

/** What a replay's steps depend on, as a link keeps it. Steps whose terms differ from a plan's are not that plan's. */
export function termsOf(plan: Plan): Omit<NonNullable<Traffic["simulated"]>, "rate_scale"> {
  const server = serverOf(plan);
  const { max_num_seqs, max_num_batched_tokens, ranks, tokens_per_request } = server;
  const pace = Math.round(1000 * stepTime(server, { tokens: 1 }));
  return { max_num_seqs, max_num_batched_tokens, ranks, tokens_per_request, pace };
}
