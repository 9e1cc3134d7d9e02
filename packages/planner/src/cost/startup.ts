import { formatNumber } from "../deployment/index.ts";
import type { Observed } from "../deployment/observed.ts";
import { type CaptureCost, type CostRange, familyOf, type StartedPlan } from "../engines/index.ts";

/** What a start-up log says about capture. */
export type ObservedCapture = Pick<Observed, "graph_counts" | "capture_seconds" | "capture_gib">;

/**
 * Ranges that are estimates, replaced by the operator's log where it has the figure.
 * A log that does not count its graphs is taken to come from `logged`.
 */
export function startupCost(plan: StartedPlan, observed: ObservedCapture = {}, logged = plan): CaptureCost {
  const counted = Object.values(observed.graph_counts ?? {}).reduce((sum, graphs) => sum + graphs, 0);
  const loggedGraphs = counted > 0 ? counted * logged.facts.variants : logged.graph_count;
  function fromLog(total: number | undefined): CostRange | undefined {
    if (total === undefined || loggedGraphs === 0) return undefined;
    const value = (total * plan.graph_count) / loggedGraphs;
    return { low: value, high: value, basis: plan.graph_count === loggedGraphs ? "log" : "scaled-log" };
  }
  const estimated = familyOf(plan.deployment.engine).captureCost(plan);
  const mib = fromLog(observed.capture_gib === undefined ? undefined : observed.capture_gib * 1024) ?? estimated.mib;
  return { seconds: fromLog(observed.capture_seconds) ?? estimated.seconds, ...(mib && { mib }) };
}

/** A range in the unit that suits it. It has one end where both read the same. */
export interface ScaledRange {
  ends: string[];
  unit: string;
}

function scaled({ low, high }: CostRange, scale: number, unit: string): ScaledRange {
  const ends = [low, high].map((end) => formatNumber(scale === 1 ? Math.round(end) : end / scale));
  return { ends: [...new Set(ends)], unit };
}

export function secondsFigure(range: CostRange): ScaledRange {
  return range.high < 180 ? scaled(range, 1, "s") : scaled(range, 60, "min");
}

export function memoryFigure(range: CostRange): ScaledRange {
  return range.high < 1024 ? scaled(range, 1, "MiB") : scaled(range, 1024, "GiB");
}

function inWords({ ends, unit }: ScaledRange): string {
  return `${ends.join(" to ")} ${unit}`;
}

/** "4 to 12 s", "1.5 to 4.5 min". */
export function formatSeconds(range: CostRange): string {
  return inWords(secondsFigure(range));
}

/** "60 to 840 MiB", "0.6 to 3.3 GiB". */
export function formatMemory(range: CostRange): string {
  return inWords(memoryFigure(range));
}

/** How to label a range, by its basis. */
export const COST_BASES: Record<CostRange["basis"], string> = {
  reports: "estimate",
  engine: "the engine's estimate",
  log: "from your log",
  "scaled-log": "estimate from your log",
};

/** The target's graphs and the drafter's. */
export function totalGraphs({ graph_count, facts }: StartedPlan): number {
  return graph_count + (facts.drafter?.graph_count ?? 0);
}
