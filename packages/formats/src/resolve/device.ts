import { candidateDevices, type Device, deviceLabel, type Platform, releasePlatform } from "@rungs/planner/devices";
import type { ReleaseInfo } from "@rungs/planner/engines";
import type { Resolved } from "./types.ts";

/** The first of the wanted devices that the release runs on, else the platform's usual one. */
export function resolveDevice(release: ReleaseInfo, wanted: (Device | undefined)[], told?: Platform): Resolved<Device> {
  const named = wanted.filter((device) => device !== undefined);
  const classes = candidateDevices(told && releasePlatform(told) === release.platform ? told : release.platform);
  const [usual] = classes;
  const value = named.find((device) => release.devices.includes(device)) ?? usual;
  const [first] = named;
  if (first === value) return { value };
  const reason = first === undefined ? "The text names no device" : `${release.label} is not modelled on ${first}`;
  const candidates = classes
    .filter((device) => first === undefined && release.devices.includes(device))
    .map((device) => ({ label: deviceLabel(device), value: device, choice: { device } }));
  return { value, assumed: `${reason}, so this is ${value}.`, candidates };
}
