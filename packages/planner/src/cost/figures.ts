import type { Batches, Plan } from "../engines/index.ts";
import type { Traffic } from "../traffic/types.ts";
import { groupSteps } from "./group-steps.ts";
import { scoreTraffic, type TrafficScore } from "./score.ts";

export const ROUNDING_ERROR = 1e-9;

/** In steps of `unit` per cent. Something is never rounded to nothing, nor nearly all to all. */
function percent(share: number, unit: number): string {
  const rounded = Math.round((100 * Math.max(0, share)) / unit) * unit;
  if (rounded === 0 && share > ROUNDING_ERROR) return `<${unit}%`;
  if (rounded === 100 && share < 1 - ROUNDING_ERROR) return `>${100 - unit}%`;
  return `${Number(rounded.toFixed(1))}%`;
}

/** 0.176 as "17.6%". */
export function formatShare(share: number): string {
  return percent(share, 0.1);
}

/** 0.176 as "18%". */
export function formatWholeShare(share: number): string {
  return percent(share, 1);
}

function describeSteps({ full, piecewise, eager, crash }: TrafficScore["steps"]): string {
  const parts = [
    [full, "on a full graph"],
    [piecewise, "piecewise"],
    [eager, "eager"],
    [crash, "crash"],
  ] as const;
  return parts
    .filter(([share]) => share > 0)
    .map(([share, words]) => `${formatShare(share)} ${words}`)
    .join(", ");
}

/** "7% ladder + 65% uneven ranks (estimate)"; undefined where all the padding is the ladder's. */
export function formatPaddingParts({ ladder, imbalance, alignment }: TrafficScore["padded"]): string | undefined {
  const others = [
    imbalance > 0 && `${formatShare(imbalance)} uneven ranks (estimate)`,
    alignment > 0 && `${formatShare(alignment)} size alignment`,
  ].filter(Boolean);
  return others.length > 0 ? [`${formatShare(ladder)} ladder`, ...others].join(" + ") : undefined;
}

function describePadding(padded: TrafficScore["padded"]): string {
  const parts = formatPaddingParts(padded);
  return `${formatShare(padded.total)} of their graph tokens are padding${parts ? `: ${parts}` : ""}`;
}

/** Short figures for the verdict; none where the server does not start or the traffic has no steps. */
export function trafficFigures(plan: Plan, traffic: Traffic): string[] {
  if (!plan.starts) return [];
  const { steps, padded } = scoreTraffic(plan, traffic.steps);
  const modes = describeSteps(steps);
  if (modes === "") return [];
  const figures = [`your ${traffic.simulated ? "simulated " : ""}steps: ${modes}`];
  return steps.full + steps.piecewise > 0 ? [...figures, describePadding(padded)] : figures;
}

/** The share of the steps that a finding hits; undefined where it is not about batch sizes. */
export function shareHit(plan: Plan, { batches }: { batches?: Batches }, traffic: Traffic): number | undefined {
  if (!plan.starts || !batches?.length) return undefined;
  const steps = groupSteps(plan.facts, traffic.steps);
  let hit = 0;
  for (const axis of ["decode", "mixed"] as const) {
    const ranges = batches.filter((range) => range.axis === axis).sort((left, right) => left.from - right.from);
    let index = 0;
    for (const { batch, share } of steps[axis]) {
      while ((ranges[index]?.to ?? Infinity) < batch) index++;
      if ((ranges[index]?.from ?? Infinity) <= batch) hit += share;
    }
  }
  return Math.min(1, hit);
}
