import type { Deployment, Device } from "../deployment/index.ts";
import { devicesToCompare } from "../devices/index.ts";
import { type DeviceLimit, LIMIT_IDS, type TokenMark } from "./core/limit.ts";
import type { Plan } from "./core/types.ts";
import { plan } from "./plan.ts";
import { reachLimit } from "./reach.ts";
import { familyOf, findRelease } from "./releases.ts";

/** The findings, the verdict and the chart each ask at every keystroke. */
const LIMITS = new WeakMap<Plan, readonly DeviceLimit[]>();

/** The limits that apply on the plan's own device. Where start-up fails, only those that explain why. */
export function deviceLimits(plan: Plan): readonly DeviceLimit[] {
  const limits = LIMITS.get(plan) ?? limitsOf(plan);
  LIMITS.set(plan, limits);
  return limits;
}

function limitsOf(plan: Plan): DeviceLimit[] {
  return familyOf(plan.deployment.engine)
    .limits(plan)
    .filter((limit) => limit !== undefined)
    .filter(({ status }) => plan.starts || status === "broken")
    .sort((first, second) => LIMIT_IDS.indexOf(first.id) - LIMIT_IDS.indexOf(second.id));
}

/** What the limits take for true, in words. */
export function assumedByLimits(plan: Plan): string[] {
  return deviceLimits(plan).flatMap(({ assumes }) => assumes ?? []);
}

/** The lowest first. */
export function tokenMarks(plan: Plan): TokenMark[] {
  const marks = plan.starts ? familyOf(plan.deployment.engine).tokenMarks?.(plan, deviceLimits(plan)) : undefined;
  return marks?.sort((first, second) => first.value - second.value) ?? [];
}

export interface DeviceReport {
  device: Device;
  /** Absent where the release does not run on the device. */
  plan?: Plan;
  limits: DeviceLimit[];
}

/** Plans the deployment anew on every class of device of its platform, as the device can change the ladder itself. */
export function limitsAcrossDevices(deployment: Deployment): DeviceReport[] {
  const { devices } = findRelease(deployment.engine);
  return devicesToCompare(deployment.device).map((device) => {
    if (!devices.includes(device) && device !== deployment.device) return { device, limits: [] };
    const planned = plan(device === deployment.device ? deployment : { ...deployment, device, logged: undefined });
    const reach = planned.starts ? reachLimit(planned) : undefined;
    return { device, plan: planned, limits: [...(reach ? [reach] : []), ...deviceLimits(planned)] };
  });
}

/** The limits that the number of graphs counts against. */
export function streamLimitsOf(plan: Plan): DeviceLimit[] {
  return deviceLimits(plan).filter(({ id }) => id === "events" || id.startsWith("streams"));
}
