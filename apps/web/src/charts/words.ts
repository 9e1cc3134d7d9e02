import { count, formatNumber } from "@rungs/planner/deployment";
import type { Axis } from "@rungs/planner/engines";
import type { Tokens } from "./series/padding.ts";

export const AXIS_WORDS: Record<Axis, { name: string; heading: string; noun: string }> = {
  decode: { name: "Decode requests", heading: "Requests", noun: "request" },
  mixed: { name: "Mixed tokens", heading: "Tokens", noun: "token" },
};

/** "17 requests". */
export function formatBatches(axis: Axis, batch: number): string {
  return count(batch, AXIS_WORDS[axis].noun);
}

/** "9 tokens padded to 16". */
export function formatTokens({ real, run }: Tokens): string {
  return `${count(real, "token")}${run > real ? ` padded to ${formatNumber(run)}` : ", no padding"}`;
}
