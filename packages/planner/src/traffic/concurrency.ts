import { formatNumber, INPUT_LIMITS, InputError } from "../deployment/index.ts";
import { boundHistogram, totalWeight } from "./counts.ts";
import type { Counts, Traffic } from "./types.ts";

/** The peak lies this many standard deviations above the usual load: rare, but never negligible. */
const DEVIATIONS_TO_PEAK = 2.5;
const STEPS = 10_000;

function checkRequests(field: string, requests: number, least: number): void {
  if (Number.isInteger(requests) && requests >= least && requests <= INPUT_LIMITS.requests) return;
  const range = `from ${formatNumber(least)} to the limit of ${formatNumber(INPUT_LIMITS.requests)}`;
  throw new InputError(`The ${field} number of requests must be a whole number ${range}.`, { field });
}

/** A bell that is highest at the usual load, falls as for random arrivals below it, and ends at the peak. */
export function trafficFromConcurrency(usual: number, peak: number): Traffic {
  checkRequests("usual", usual, 1);
  checkRequests("peak", peak, usual);
  const above = (peak - usual) / DEVIATIONS_TO_PEAK;
  const below = Math.max(Math.sqrt(usual), Math.min(above, usual / DEVIATIONS_TO_PEAK));
  const bell: Counts = [];
  for (let size = Math.max(1, Math.ceil(usual - DEVIATIONS_TO_PEAK * below)); size <= peak; size++) {
    const deviations = size === usual ? 0 : (size - usual) / (size < usual ? below : above);
    bell.push([size, Math.exp(-(deviations ** 2) / 2)]);
  }
  const scale = STEPS / totalWeight(bell);
  return {
    source: "concurrency",
    steps: boundHistogram({ decode: bell.map(([size, height]) => [size, height * scale]), mixed: [] }),
    concurrency: { usual, peak },
  };
}
