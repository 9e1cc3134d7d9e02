export { trafficFromConcurrency } from "./concurrency.ts";
export { addWeight, boundHistogram, cellEdge, sumCounts, type Tally, totalWeight } from "./counts.ts";
export { limitWarning } from "./limit-warning.ts";
export { RATE_SCALES, replay, TOKEN_MS } from "./replay.ts";
export { serverOf, termsOf } from "./server.ts";
export { findTrafficSource, TRAFFIC_SOURCES, type TrafficSource, type TrafficSourceId } from "./sources.ts";
export type { Counts, Histogram, RequestTrace, Traffic } from "./types.ts";
