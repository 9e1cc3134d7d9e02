import { type TrafficReading, toTraffic } from "@rungs/formats/traffic";
import type { Plan } from "@rungs/planner/engines";
import type { Traffic } from "@rungs/planner/traffic";

export function trafficSteps(input: {
  reading: TrafficReading;
  plan: Plan;
  rate_scale: number;
  token_ms?: number;
}): Traffic {
  return toTraffic(input.reading, input.plan, input);
}
