export { type StepsReading, type TraceReading, type TrafficReading, trafficSummary } from "./types.ts";
