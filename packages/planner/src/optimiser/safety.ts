import { type DeviceLimit, deviceLimits, type StartedPlan } from "../engines/index.ts";
import { detectCrashes } from "../findings/detectors/crashes.ts";
import { examine, type Symptom } from "../findings/examination.ts";

/** Tells whether another ladder for the same deployment is free of crashes that the present one lacks. */
export interface Safety {
  /** Wherever its sizes lie, however many they are. */
  ofSizes(other: StartedPlan): boolean;
  /** With the streams that its graphs hold too. */
  ofLadder(other: StartedPlan): boolean;
}

type Crash = Pick<Symptom, "code" | "batches">;

function crashesOf(started: StartedPlan): Crash[] {
  return [...detectCrashes(examine(started)), ...(started.flags ?? []).map((code) => ({ code }))];
}

/** The same crash, at no batch that was spared before. */
function isWithin({ code, batches = [] }: Crash, known: Crash): boolean {
  return (
    code === known.code &&
    batches.every(({ axis, from, to }) =>
      known.batches?.some((range) => range.axis === axis && range.from <= from && to <= range.to),
    )
  );
}

function strainedLimits(started: StartedPlan): DeviceLimit[] {
  return deviceLimits(started).filter(({ code }) => code !== undefined);
}

export function safetyOf(present: StartedPlan): Safety {
  const knownCrashes = crashesOf(present);
  const knownUse = new Map(strainedLimits(present).map(({ id, used }) => [id, used]));

  function isSafe(other: StartedPlan, counts: (limit: DeviceLimit) => boolean): boolean {
    return (
      strainedLimits(other).every((limit) => !counts(limit) || limit.used <= (knownUse.get(limit.id) ?? -1)) &&
      crashesOf(other).every((crash) => knownCrashes.some((known) => isWithin(crash, known)))
    );
  }
  return {
    ofSizes: (other) => isSafe(other, ({ code }) => code !== "streams"),
    ofLadder: (other) => isSafe(other, () => true),
  };
}
