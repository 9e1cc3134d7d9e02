import { count, formatNumber } from "../deployment/index.ts";
import { isHarmlessMiss } from "./common/harmless-miss.ts";
import { type DeviceLimit, settle } from "./core/limit.ts";
import type { Segment, StartedPlan } from "./core/types.ts";
import { sweep } from "./sweep.ts";

/** How far some kind of graph goes, in decoding requests. The two differ where smaller batches miss it. */
export interface Span {
  largest: number;
  unbroken: number;
}

export interface Reach {
  admitted: number;
  /** TorchAir's graphs are full graphs. */
  full: Span;
  any_graph: Span;
  /** The smallest batch that crashes. */
  crash_from?: number;
}

export function decodeReach(plan: StartedPlan): Reach {
  const { segments } = sweep(plan, "decode");
  const admitted = segments.at(-1)?.to ?? 0;
  const span = (...modes: Segment["mode"][]): Span => {
    const replays = ({ mode, hollow }: Segment): boolean => !hollow && modes.includes(mode);
    const firstMiss = segments.find((segment) => !replays(segment));
    return { largest: segments.findLast(replays)?.to ?? 0, unbroken: firstMiss ? firstMiss.from - 1 : admitted };
  };
  return {
    admitted,
    full: span("FULL", "TORCHAIR"),
    any_graph: span("FULL", "TORCHAIR", "PIECEWISE"),
    crash_from: segments.find(({ mode }) => mode === "CRASH")?.from,
  };
}

export function reachLimit(plan: StartedPlan): DeviceLimit | undefined {
  if (plan.mode === "NONE") return undefined;
  const { admitted, full, any_graph, crash_from } = decodeReach(plan);
  const [span, graph] = plan.mode === "PIECEWISE" ? [any_graph, "a piecewise graph"] : [full, "a full graph"];
  const allowed = span.unbroken;
  const gaps = span.largest > allowed ? " Some larger batches find one again." : "";
  const slower = isHarmlessMiss(plan, allowed + 1) ? "note" : "caution";
  const missing = crash_from === undefined ? slower : "broken";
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
    message: `The scheduler admits ${count(admitted, "decoding request")}, and ${staying} ${graph}.${gaps}${crash}`,
    advice: "The findings say which batches miss, and why.",
    paths: ["max_num_seqs", plan.facts.ladder_rules.path],
  });
}
