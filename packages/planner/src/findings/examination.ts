import { givenValue, type Options } from "../deployment/index.ts";
import {
  type Axis,
  type DeviceLimit,
  deviceLimits,
  optionsOf,
  type Plan,
  type Segment,
  type StartedPlan,
  sweep,
} from "../engines/index.ts";
import type { Finding } from "./types.ts";

/** A plan, with what detectors and remedies would otherwise each work out again. */
export interface Examination<Examined extends Plan = Plan> {
  plan: Examined;
  options: Options;
  limits: readonly DeviceLimit[];
  isGiven(path: string): boolean;
  /** Empty where the deployment does not start. */
  segments(axis: Axis): Segment[];
}

/** What a detector saw. The catalogue's entry for the code supplies the rest, and whatever is left out here. */
export interface Symptom
  extends Partial<Pick<Finding, "severity" | "title" | "certainty" | "batches" | "step" | "paths">> {
  code: string;
  /** What happens and why. */
  message: string;
  advice?: string;
}

export type Detector = (examination: Examination<StartedPlan>) => Symptom[];

export function examine<Examined extends Plan>(plan: Examined): Examination<Examined> {
  return {
    plan,
    options: optionsOf(plan),
    limits: deviceLimits(plan),
    isGiven: (path) => givenValue(plan.deployment, path) !== undefined,
    segments: (axis) => (plan.starts ? sweep(plan, axis).segments : []),
  };
}
