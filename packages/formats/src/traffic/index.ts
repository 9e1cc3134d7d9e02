export { trafficFormat } from "./format.ts";
export { readLogTraffic } from "./logs/log.ts";
export { readTrafficStream } from "./stream.ts";
export { toTraffic } from "./to-traffic.ts";
export { type StepsReading, type TraceReading, type TrafficReading, trafficSummary } from "./types.ts";
