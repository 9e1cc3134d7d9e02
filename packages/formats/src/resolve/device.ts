import type { Device, Platform } from "@rungs/planner/deployment";
import type { ReleaseInfo } from "@rungs/planner/engines";
import type { Resolved } from "./types.ts";

const USUAL_DEVICE: Record<Platform, Device> = { cuda: "H100", ascend: "A2" };

/** The first of the wanted devices that the release runs on, else the platform's usual one. */
export function resolveDevice(release: ReleaseInfo, wanted: (Device | undefined)[]): Resolved<Device> {
  const named = wanted.filter((device) => device !== undefined);
  const value = named.find((device) => release.devices.includes(device)) ?? USUAL_DEVICE[release.platform];
  const [first] = named;
  if (first === value) return { value };
  const reason = first === undefined ? "The text names no device" : `${release.label} is not modelled on ${first}`;
  return { value, assumed: `${reason}, so this is ${value}.` };
}
