import { ROUNDING_ERROR } from "../cost/figures.ts";
import { MOST_SLOWDOWN } from "../cost/step-time.ts";
import type { Performance } from "./types.ts";

/** From this factor on, a percentage would claim a precision that the estimate lacks. */
const ROUGH_FROM = 2;

function changesMode(present: Performance, other: Performance): boolean {
  const shares = ["full", "piecewise"] as const;
  return shares.some((mode) => Math.abs(present.steps[mode] - other.steps[mode]) > ROUNDING_ERROR);
}

function factorOf({ time_ratio }: Performance): number {
  return Math.max(time_ratio, 1 / time_ratio);
}

/** Padded tokens are not lost time, and a large cut in padding must not pass for one in latency. */
export function describeStepTime(present: Performance, proposal: Performance): string {
  const isFaster = proposal.time_ratio < 1;
  if (factorOf(proposal) >= ROUGH_FROM && changesMode(present, proposal)) {
    const times = Math.min(MOST_SLOWDOWN, Math.round(factorOf(proposal)));
    return `Steps may be up to ${times} times ${isFaster ? "faster" : "slower"} (rough estimate): in public reports a graph gains from nothing to ${MOST_SLOWDOWN} times.`;
  }
  const percent = Math.round(100 * Math.abs(proposal.time_ratio - 1));
  if (percent === 0) return "Expect about the same step time (estimate).";
  return `Expect steps about ${percent}% ${isFaster ? "shorter" : "longer"} (estimate).`;
}

/** "0.85×", or "0.13× at best" where the estimate is past the reports. */
export function formatStepTime(present: Performance, other: Performance): string {
  if (factorOf(other) <= MOST_SLOWDOWN || !changesMode(present, other)) return `${other.time_ratio.toFixed(2)}×`;
  return other.time_ratio < 1 ? `${(1 / MOST_SLOWDOWN).toFixed(2)}× at best` : `${MOST_SLOWDOWN}× at worst`;
}
