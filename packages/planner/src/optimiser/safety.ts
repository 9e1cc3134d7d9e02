import type { DeviceLimit, Examination, StartedPlan, Symptom } from "../engines/index.ts";
import { streamLimitsOf } from "../engines/limits.ts";
import { detectCrashes } from "../findings/crashes.ts";
import { examine } from "../findings/examine.ts";

/**
 * Judges another ladder for the same deployment against the present one. `bad-size`: one of its sizes, or the lack of
 * one, brings a crash. `too-many`: its graphs together strain the device's streams further.
 */
export type Safety = (other: StartedPlan) => "safe" | "bad-size" | "too-many";

type Crash = { code: string } & Pick<Symptom, "batches">;

function crashesOf(examination: Examination<StartedPlan>): Crash[] {
  return [...detectCrashes(examination), ...(examination.plan.flags ?? []).map((code) => ({ code }))];
}

/** A crash that was there before, and at no batch that was spared. One crash can hide another at the same batch. */
function isKnown({ code, batches = [] }: Crash, known: readonly Crash[]): boolean {
  const ranges = known.flatMap((crash) => crash.batches ?? []);
  return (
    known.some((crash) => crash.code === code) &&
    batches.every(({ axis, from, to }) =>
      ranges.some((range) => range.axis === axis && range.from <= from && to <= range.to),
    )
  );
}

function strainedLimits({ limits }: Examination): DeviceLimit[] {
  return limits.filter(({ code }) => code !== undefined);
}

export function safetyOf(present: StartedPlan): Safety {
  const before = examine(present);
  const knownCrashes = crashesOf(before);
  const knownUse = new Map(strainedLimits(before).map(({ id, used }) => [id, used]));
  return (other) => {
    const after = examine(other);
    const worsened = strainedLimits(after).filter(({ id, used }) => used > (knownUse.get(id) ?? -1));
    const crashes = crashesOf(after).some((crash) => !isKnown(crash, knownCrashes));
    const ofCount = streamLimitsOf(other).map(({ id }) => id);
    if (crashes || worsened.some(({ id }) => !ofCount.includes(id))) return "bad-size";
    return worsened.length > 0 ? "too-many" : "safe";
  };
}
