import { formatNumber, formatRange, platformOfDevice } from "../deployment/index.ts";
import type { StartedPlan } from "../engines/index.ts";

/** What a start-up log says about capture. */
export interface ObservedCapture {
  graph_counts?: Record<string, number>;
  capture_seconds?: number;
  capture_gib?: number;
}

export interface CostRange {
  low: number;
  high: number;
  /**
   * `reports`: estimated from other people's logs. `engine`: the engine's own estimate. `log`: the operator's log.
   * `scaled-log`: estimated from that log, for another number of graphs.
   */
  basis: "reports" | "engine" | "log" | "scaled-log";
}

/** What capturing the graphs adds to start-up, and takes on each device. */
export interface StartupCost {
  seconds: CostRange;
  /** Absent for TorchAir without a log: no figure is known. */
  mib?: CostRange;
}

type Bounds = readonly [low: number, high: number];

const DEVICES_A_NODE = 8;
/** NVIDIA's first graphs cost more than the later ones, which share their warm-up and their memory pool. */
const NVIDIA = {
  seconds: { fixed: 2, each: [0.01, 0.1], across_nodes: [0.1, 1.25], first: { graphs: 35, extra: 0.3 } },
  mib: { each: [6, 28], first: { graphs: 9, extra: 62 } },
} as const;
const ASCEND = {
  seconds: { piecewise_alone: [0.2, 0.4], piecewise: [0.9, 2], full: [1.4, 7.5] },
  mib: { piecewise: [2.5, 25], full: [16, 150] },
} as const;

function reported(...terms: [graphs: number, each: Bounds][]): CostRange {
  const sum = (end: 0 | 1): number => terms.reduce((total, [graphs, each]) => total + graphs * each[end], 0);
  return { low: sum(0), high: sum(1), basis: "reports" };
}

function nvidiaCost({ graph_count, facts }: StartedPlan): StartupCost {
  const { seconds, mib } = NVIDIA;
  return {
    seconds: reported(
      [Math.min(graph_count, 1), [seconds.fixed, seconds.fixed]],
      [graph_count, facts.tensor_parallel_size > DEVICES_A_NODE ? seconds.across_nodes : seconds.each],
      [Math.min(graph_count, seconds.first.graphs), [0, seconds.first.extra]],
    ),
    mib: reported([graph_count, mib.each], [Math.min(graph_count, mib.first.graphs), [0, mib.first.extra]]),
  };
}

function ascendCost({ graphs, facts }: StartedPlan): StartupCost {
  const { seconds, mib } = ASCEND;
  const piecewise = (graphs.PIECEWISE?.length ?? 0) * facts.variants;
  const full = (graphs.FULL?.length ?? 0) * facts.variants;
  const piecewiseSeconds = facts.tensor_parallel_size > 1 ? seconds.piecewise : seconds.piecewise_alone;
  return {
    seconds: reported([piecewise, piecewiseSeconds], [full, seconds.full]),
    mib: reported([piecewise, mib.piecewise], [full, mib.full]),
  };
}

function estimate(plan: StartedPlan): StartupCost {
  if (plan.startup_minutes) {
    const [low, high] = plan.startup_minutes;
    return { seconds: { low: 60 * low, high: 60 * high, basis: "engine" } };
  }
  return platformOfDevice(plan.deployment.device) === "ascend" ? ascendCost(plan) : nvidiaCost(plan);
}

/**
 * Ranges that are estimates, replaced by the operator's log where it has the figure.
 * A log that does not count its graphs is taken to come from `logged`.
 */
export function startupCost(plan: StartedPlan, observed: ObservedCapture = {}, logged = plan): StartupCost {
  const counted = Object.values(observed.graph_counts ?? {}).reduce((sum, graphs) => sum + graphs, 0);
  const loggedGraphs = counted > 0 ? counted * logged.facts.variants : logged.graph_count;
  function fromLog(total: number | undefined): CostRange | undefined {
    if (total === undefined || loggedGraphs === 0) return undefined;
    const value = (total * plan.graph_count) / loggedGraphs;
    return { low: value, high: value, basis: plan.graph_count === loggedGraphs ? "log" : "scaled-log" };
  }
  const estimated = estimate(plan);
  const mib = fromLog(observed.capture_gib === undefined ? undefined : observed.capture_gib * 1024) ?? estimated.mib;
  return { seconds: fromLog(observed.capture_seconds) ?? estimated.seconds, ...(mib && { mib }) };
}

function formatScaled({ low, high }: CostRange, scale: number, unit: string): string {
  if (scale === 1) return `${formatRange(Math.round(low), Math.round(high))} ${unit}`;
  return `${[...new Set([low, high].map((end) => formatNumber(end / scale)))].join(" to ")} ${unit}`;
}

/** "4 to 12 s", "1.5 to 4.5 min". */
export function formatSeconds(range: CostRange): string {
  return range.high < 180 ? formatScaled(range, 1, "s") : formatScaled(range, 60, "min");
}

/** "60 to 840 MiB", "0.6 to 3.3 GiB". */
export function formatMemory(range: CostRange): string {
  return range.high < 1024 ? formatScaled(range, 1, "MiB") : formatScaled(range, 1024, "GiB");
}

/** How to label a range, by its basis. */
export const COST_BASES: Record<CostRange["basis"], string> = {
  reports: "estimate",
  engine: "the engine's estimate",
  log: "from your log",
  "scaled-log": "estimate from your log",
};
