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
export interface CaptureCost {
  seconds: CostRange;
  /** Absent where no figure is known. */
  mib?: CostRange;
}

export function reported(...terms: [graphs: number, each: readonly [low: number, high: number]][]): CostRange {
  const sum = (end: 0 | 1): number => terms.reduce((total, [graphs, each]) => total + graphs * each[end], 0);
  return { low: sum(0), high: sum(1), basis: "reports" };
}
