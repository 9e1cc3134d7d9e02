import * as z from "zod/mini";
import {
  type Deployment,
  INPUT_LIMITS,
  InputError,
  parseDeployment,
  parseInput,
  wholeNumber,
} from "../deployment/index.ts";
import { unlessInvalid } from "../deployment/input-error.ts";
import { platformOfDevice, releasePlatform } from "../devices/index.ts";
import { minorOf } from "../versions.ts";
import { shareOptions } from "./core/options-of.ts";
import type { Stepper } from "./core/step.ts";
import type { Plan, ReleaseInfo, StartedPlan, Step, StepDetail, StepResult } from "./core/types.ts";
import { nearestRelease, RELEASES, releaseOf } from "./releases.ts";

/** What the engine makes of a deployment. Throws an `InputError` that names the field where it is none. */
export function plan(input: Deployment): Plan {
  const deployment = parseDeployment(input);
  const release = releaseFor(deployment);
  const planned = release.plan(deployment, (file) => release.family.sourceUrl(file, release.refs));
  if (deployment.reported_release !== undefined)
    planned.unmodelled.unshift({ subject: "engine", message: standsIn(deployment, release.info) });
  return planned;
}

/**
 * A plan with some of its deployment changed, to be judged and never shown: it has no `unmodelled`, no `effective`, and
 * no words in its trace. Only the options are checked again, as Rungs makes the rest itself.
 */
export function trialPlan({ deployment }: Plan, changes: Partial<Deployment>): Plan | undefined {
  const changed = { ...deployment, ...changes };
  shareOptions(deployment, changed);
  return unlessInvalid(() => releaseFor(changed).plan(changed));
}

function releaseFor({ engine, device }: Deployment): ReturnType<typeof releaseOf> {
  const release = releaseOf(engine);
  const { platform, label, devices } = release.info;
  if (releasePlatform(platformOfDevice(device)) !== platform) {
    throw new InputError(`device must be one of ${devices.join(", ")} for ${label}.`, { field: "device" });
  }
  return release;
}

function standsIn({ reported_release = "", logged }: Deployment, { label, platform }: ReleaseInfo): string {
  const source = logged?.ladder ? `its log and the rules of ${label}` : `the rules of ${label}`;
  const isNewer = minorOf(reported_release) > minorOf(nearestRelease({ platform }).release.vllm_version);
  return isNewer
    ? `Release ${reported_release} is newer than any that Rungs knows. This is drawn from ${source}.`
    : `Release ${reported_release} is not modelled. This is drawn from ${source}, the nearest that is.`;
}

/** The nearest deployment on the newest release of the family that took its family's place; else the same one. */
export function toSuccessor(deployment: Deployment): Deployment {
  const { successor } = releaseOf(deployment.engine).family;
  const engine = RELEASES.find(({ family }) => family === successor?.id)?.id;
  if (!successor || !engine) return deployment;
  return successor.convert(plan(deployment), ({ reported_release: _, ...edited }) => plan({ ...edited, engine }));
}

/** For many steps of one plan. They are trusted. */
export function stepperOf(started: StartedPlan): Stepper {
  return releaseOf(started.deployment.engine).stepper(started);
}

/** One step, with how each rank came to its size. The step is trusted. */
export function inspectStep(started: StartedPlan, { ranks }: Step): StepDetail {
  return stepperOf(started)(ranks);
}

const listOf = <Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> => {
  const error = `must be a list within the limit of ${most} entries`;
  return z.array(item, { error }).check(z.maxLength(most, { error }));
};

export const stepSchema: z.ZodMiniType<Step> = z.object({
  ranks: listOf(
    z.object({
      decodes: z._default(wholeNumber(0, INPUT_LIMITS.requests), 0),
      prefills: z._default(listOf(wholeNumber(1), INPUT_LIMITS.requests), []),
      loras: z.optional(wholeNumber(0)),
    }),
    INPUT_LIMITS.parallel_size,
  ),
});

/** What each rank runs in one step, or the code of the error that the engine raises. */
export function runStep(planned: Plan, step: Step): StepResult {
  if (!planned.starts) return { error: planned.error };
  const detail = inspectStep(planned, parseInput(stepSchema, step, "step"));
  return "error" in detail ? { error: detail.error } : { ranks: detail.ranks.map(({ result }) => result) };
}
