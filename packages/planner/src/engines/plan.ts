import * as z from "zod/mini";
import {
  type Deployment,
  INPUT_LIMITS,
  InputError,
  parseDeployment,
  parseInput,
  wholeNumber,
} from "../deployment/index.ts";
import { platformOfDevice, releasePlatform } from "../devices/index.ts";
import type { Plan, StartedPlan, Step, StepDetail, StepResult } from "./core/types.ts";
import { RELEASES, releaseOf } from "./releases.ts";

/** What the engine makes of a deployment. Throws an `InputError` that names the field where it is none. */
export function plan(input: Deployment): Plan {
  const deployment = parseDeployment(input);
  const release = releaseOf(deployment.engine);
  const { platform, label, devices } = release.info;
  if (releasePlatform(platformOfDevice(deployment.device)) !== platform) {
    throw new InputError(`device must be one of ${devices.join(", ")} for ${label}.`, { field: "device" });
  }
  return release.plan(deployment, (file) => release.family.sourceUrl(file, release.refs));
}

/** The nearest deployment on the newest release of the family that took its family's place; else the same one. */
export function toSuccessor(deployment: Deployment): Deployment {
  const { successor } = releaseOf(deployment.engine).family;
  const engine = RELEASES.find(({ family }) => family === successor?.id)?.id;
  if (!successor || !engine) return deployment;
  return successor.convert(plan(deployment), ({ reported_release: _, ...edited }) => plan({ ...edited, engine }));
}

/** One step, with how each rank came to its size. The step is trusted. */
export function inspectStep(started: StartedPlan, { ranks }: Step): StepDetail {
  return releaseOf(started.deployment.engine).step(started, ranks);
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
