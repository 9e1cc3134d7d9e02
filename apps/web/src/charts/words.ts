import { count, formatNumber, formatRange } from "@rungs/planner/deployment";
import type { Axis } from "@rungs/planner/engines";
import type { Tokens } from "./series/padding.ts";

export const AXIS_WORDS: Record<Axis, { name: string; heading: string; noun: string }> = {
  decode: { name: "Decode requests", heading: "Requests", noun: "request" },
  mixed: { name: "Mixed tokens", heading: "Tokens", noun: "token" },
};

/** "1 request", "17 to 20 requests". */
export function formatBatches(axis: Axis, from: number, to = from): string {
  const { noun } = AXIS_WORDS[axis];
  return from === to ? count(from, noun) : `${formatRange(from, to)} ${noun}s`;
}

/** "9 tokens padded to 16". */
export function formatTokens({ real, run }: Tokens): string {
  return `${count(real, "token")}${run > real ? ` padded to ${formatNumber(run)}` : ", no padding"}`;
}
