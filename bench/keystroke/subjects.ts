import { identifyModel } from "@rungs/planner/catalogue";
import type { Deployment } from "@rungs/planner/deployment";
import { encodeLink, type View } from "@rungs/planner/link";
import { recogniseModel } from "@rungs/planner/models";
import { trafficFromConcurrency } from "@rungs/planner/traffic";

/** A size of deployment. The key types a digit of its requests, and the ladder always stops short of them. */
export interface Subject {
  requests: number;
  ladder: number[];
  /** Which digit, counted from the last, which is 1. */
  place: number;
  /** Of the window, where it is not the usual. */
  height?: number;
  /** Neither the device nor the model is known, so each key plans their candidates too. */
  isUnsure?: true;
}

/** A deployment with a finding and a fix. */
export const USUAL: Subject = { requests: 44, ladder: [1, 2, 4, 8, 16, 24, 32, 40], place: 1 };
export const UNSURE: Subject = { ...USUAL, isUnsure: true };

export const TENFOLD: Subject = {
  requests: 440,
  ladder: Array.from({ length: 80 }, (_, index) => 5 * (index + 1)),
  place: 1,
};
/** In a window so tall that no panel is out of sight. */
export const TALL: Subject = { ...USUAL, height: 3000 };
/** From 14 to 74 requests, so each key also moves every tick and rung of both charts. */
export const RESCALED: Subject = { requests: 14, ladder: [1, 2, 3, 4, 6, 8, 10, 12], place: 2 };

export function deploymentOf({ requests, ladder, isUnsure }: Subject): Deployment {
  const model = isUnsure ? identifyModel({ name: "in-house" }).model : recogniseModel("Qwen/Qwen3-32B");
  if (!model) throw new Error("The catalogue lacks the benchmark's model.");
  const compilation_config = { cudagraph_mode: "FULL_DECODE_ONLY", cudagraph_capture_sizes: ladder };
  return {
    engine: "ascend-aclgraph@0.23.0",
    device: "A3",
    model,
    args: { tensor_parallel_size: 4, max_num_seqs: requests, max_model_len: 32_768, compilation_config },
    env: { HCCL_OP_EXPANSION_MODE: "AIV" },
  };
}

/** With traffic and a baseline, so that no panel is empty. */
export function fragmentOf(subject: Subject, tab: View["tab"]): string {
  const deployment = deploymentOf(subject);
  const traffic = trafficFromConcurrency(subject.requests / 2, subject.requests);
  return encodeLink({
    deployment,
    assumed: subject.isUnsure && ["device", "model"],
    baseline: deployment,
    traffic,
    view: { tab },
  });
}
