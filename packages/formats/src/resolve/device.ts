import { candidateDevices, type Device, type Platform, releasePlatform } from "@rungs/planner/devices";
import type { ReleaseInfo } from "@rungs/planner/engines";
import type { Resolved } from "./types.ts";

/** The first of the wanted devices that the release runs on, else the platform's usual one. */
export function resolveDevice(release: ReleaseInfo, wanted: (Device | undefined)[], told?: Platform): Resolved<Device> {
  const named = wanted.filter((device) => device !== undefined);
  const [usual] = candidateDevices(told && releasePlatform(told) === release.platform ? told : release.platform);
  const value = named.find((device) => release.devices.includes(device)) ?? usual;
  const [first] = named;
  if (first === value) return { value };
  const reason = first === undefined ? "The text names no device" : `${release.label} is not modelled on ${first}`;
  return { value, assumed: `${reason}, so this is ${value}.` };
}
