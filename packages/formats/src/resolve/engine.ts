import { givenValue, platformOfDevice } from "@rungs/planner/deployment";
import { findRelease, nearestRelease, type ReleaseInfo } from "@rungs/planner/engines";
import type { ImportedDeployment } from "../types.ts";
import type { Choices, Resolved } from "./types.ts";

export interface ResolvedEngine extends Resolved<ReleaseInfo> {
  reported_release?: string;
}

export function resolveEngine(imported: ImportedDeployment, choices: Choices): ResolvedEngine {
  if (choices.engine !== undefined) return { value: findRelease(choices.engine) };
  const torchair = Boolean(givenValue(imported, "additional_config.torchair_graph_config.enabled"));
  const device = imported.device ?? choices.device;
  const platform = imported.engine?.platform ?? (torchair ? "ascend" : device && platformOfDevice(device));
  const named = imported.engine?.release;
  const { release, exact } = nearestRelease({ platform: platform ?? "cuda", release: named, torchair });
  if (named === undefined) {
    const missing = platform === undefined ? "platform or release" : "release";
    const newest = release.family === "ascend-torchair" ? "the newest release with TorchAir" : "the newest";
    return { value: release, assumed: `The text names no ${missing}, so this is ${release.label}, ${newest}.` };
  }
  if (!exact) {
    const assumed = `Release ${named} is not modelled, so this is the nearest, ${release.label}.`;
    return { value: release, assumed, reported_release: named };
  }
  if (platform !== undefined) return { value: release };
  return { value: release, assumed: `The text names no platform, so this is ${release.label} on NVIDIA.` };
}
