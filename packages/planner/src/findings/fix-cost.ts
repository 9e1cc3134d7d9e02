import { type CostRange, formatMemory, formatSeconds, startupCost, totalGraphs } from "../cost/index.ts";
import { count } from "../deployment/index.ts";
import type { Plan } from "../engines/index.ts";
import type { FixCost } from "./types.ts";

function growth(after: CostRange, before?: CostRange): CostRange {
  const ends = [after.low - (before?.low ?? 0), after.high - (before?.high ?? 0)].map((end) => Math.max(0, end));
  return { low: Math.min(...ends), high: Math.max(...ends), basis: after.basis };
}

function describe({ graphs, seconds, mib }: Omit<FixCost, "summary">, startedBefore: boolean): string {
  const time = seconds.high < 1 ? "under 1 s" : formatSeconds(seconds);
  const price = `${time} of capture${mib?.high ? ` and ${formatMemory(mib)} on each device` : ""} (estimate)`;
  if (graphs > 0 && !startedBefore) return `The server then captures ${count(graphs, "graph")}: ${price}.`;
  if (graphs > 0) return `It adds ${count(graphs, "graph")}: ${price}.`;
  if (seconds.high > 0) return `It adds no graphs, but captures costlier ones: another ${price}.`;
  return graphs === 0 ? "It adds no graphs." : `It captures ${count(-graphs, "graph")} fewer.`;
}

/** What going from one plan to the other adds to start-up. A server that does not start captures nothing. */
export function fixCost(before: Plan, after: Plan): FixCost {
  const [old, fixed] = [before, after].map((plan) =>
    plan.starts ? { graphs: totalGraphs(plan), ...startupCost(plan) } : undefined,
  );
  const cost = {
    graphs: (fixed?.graphs ?? 0) - (old?.graphs ?? 0),
    seconds: growth(fixed?.seconds ?? { low: 0, high: 0, basis: "reports" }, old?.seconds),
    ...(fixed?.mib && { mib: growth(fixed.mib, old?.mib) }),
  };
  return { ...cost, summary: describe(cost, before.starts) };
}
