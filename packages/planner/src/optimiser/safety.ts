import { type DeviceLimit, deviceLimits, type StartedPlan } from "../engines/index.ts";
import { detectCrashes } from "../findings/detectors/crashes.ts";
import { examine, type Symptom } from "../findings/examination.ts";

/**
 * Judges another ladder for the same deployment against the present one. `bad-size`: one of its sizes, or the lack of
 * one, brings a crash. `too-many`: its graphs together strain the device's streams further.
 */
export type Safety = (other: StartedPlan) => "safe" | "bad-size" | "too-many";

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
  return (other) => {
    const worsened = strainedLimits(other).filter(({ id, used }) => used > (knownUse.get(id) ?? -1));
    const crashes = crashesOf(other).some((crash) => !knownCrashes.some((known) => isWithin(crash, known)));
    if (crashes || worsened.some(({ code }) => code !== "streams")) return "bad-size";
    return worsened.length > 0 ? "too-many" : "safe";
  };
}
