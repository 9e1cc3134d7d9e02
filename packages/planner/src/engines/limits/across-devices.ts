import type { Deployment, Device } from "../../deployment/index.ts";
import { devicesToCompare } from "../../devices/index.ts";
import type { DeviceLimit } from "../core/limit.ts";
import type { Plan } from "../core/types.ts";
import { plan } from "../plan.ts";
import { findRelease } from "../releases.ts";
import { deviceLimits } from "./device-limits.ts";
import { reachLimit } from "./reach.ts";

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
    const planned = plan({ ...deployment, device });
    const reach = planned.starts ? reachLimit(planned) : undefined;
    return { device, plan: planned, limits: [...(reach ? [reach] : []), ...deviceLimits(planned)] };
  });
}
