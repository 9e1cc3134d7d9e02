export { findTrafficSource, TRAFFIC_SOURCES, type TrafficSource, type TrafficSourceId } from "./sources.ts";
export type { Counts, Histogram, RequestTrace, Traffic } from "./types.ts";
