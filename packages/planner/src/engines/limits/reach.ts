import { count, formatNumber } from "../../deployment/index.ts";
import { sweep } from "../sweep.ts";
import type { Segment, StartedPlan } from "../types.ts";
import { settle } from "./limit.ts";
import type { DeviceLimit } from "./types.ts";

/** In decoding requests. Each reach counts from 1 to the first batch that misses. */
export interface Reach {
  admitted: number;
  /** TorchAir's graphs are full graphs. */
  full: number;
  any_graph: number;
  /** The smallest batch that crashes. */
  crash_from?: number;
}

export function decodeReach(plan: StartedPlan): Reach {
  const { segments } = sweep(plan, "decode");
  const admitted = segments.at(-1)?.to ?? 0;
  const reach = (...modes: Segment["mode"][]): number =>
    (segments.find(({ mode, hollow }) => hollow || !modes.includes(mode))?.from ?? admitted + 1) - 1;
  return {
    admitted,
    full: reach("FULL", "TORCHAIR"),
    any_graph: reach("FULL", "TORCHAIR", "PIECEWISE"),
    crash_from: segments.find(({ mode }) => mode === "CRASH")?.from,
  };
}

export function reachLimit(plan: StartedPlan): DeviceLimit | undefined {
  if (plan.mode === "NONE") return undefined;
  const { admitted, full, any_graph, crash_from } = decodeReach(plan);
  const [allowed, graph] = plan.mode === "PIECEWISE" ? [any_graph, "a piecewise graph"] : [full, "a full graph"];
  const missing = crash_from === undefined ? "caution" : "broken";
  const crash = crash_from === undefined ? "" : ` A batch of ${formatNumber(crash_from)} crashes the server.`;
  const staying = allowed === 0 ? "a single request already misses" : `up to ${formatNumber(allowed)} stay on`;
  return settle({
    id: "graph-reach",
    label: "Graph reach",
    unit: "requests",
    used: admitted,
    allowed,
    status: admitted > allowed ? missing : "ok",
    certainty: "exact",
    message: `The scheduler admits ${count(admitted, "decoding request")}, and ${staying} ${graph}.${crash}`,
    advice: "The findings say which batches miss, and why.",
    paths: ["max_num_seqs", plan.facts.ladder_rules.path],
  });
}
