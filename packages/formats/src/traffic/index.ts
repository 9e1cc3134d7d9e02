export { readTrafficStream } from "./stream.ts";
export { toTraffic } from "./to-traffic.ts";
export type { StepsReading, TraceReading, TrafficReading } from "./types.ts";
