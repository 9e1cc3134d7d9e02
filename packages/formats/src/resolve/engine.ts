import { type Device, givenValue, type Platform, platformOfDevice } from "@rungs/planner/deployment";
import { minorOf, nearestRelease, RELEASES, type ReleaseInfo } from "@rungs/planner/engines";
import type { ImportedDeployment } from "../launch/types.ts";
import { engineSpelt, releaseMeant } from "./spellings.ts";
import type { Choices, Resolved } from "./types.ts";

export interface ResolvedEngine extends Resolved<ReleaseInfo> {
  reported_release?: string;
}

function standIn(release: ReleaseInfo, named: string): ResolvedEngine {
  const assumed = named.startsWith("0.1.dev")
    ? `The version ${named} is that of any build of the main branch, so this is the newest release, ${release.label}.`
    : `Release ${named} is not modelled, so this is the nearest, ${release.label}.`;
  return { value: release, assumed, reported_release: named };
}

function resolveNamed(wanted: Parameters<typeof nearestRelease>[0] & { release: string }): ResolvedEngine {
  const { release, exact } = nearestRelease(wanted);
  // A log gives vLLM's version, which is all that names a build between two releases of vLLM Ascend.
  if (!exact && release.vllm_version !== wanted.release) return standIn(release, wanted.release);
  const isBuild = wanted.release.includes("dev") && !release.id.endsWith(wanted.release);
  const assumed = `${wanted.release} is a development build, whose code can be older or newer than its number. This is ${release.label}.`;
  return { value: release, ...(isBuild && { assumed }) };
}

function resolveTorchair(named: string | undefined): ResolvedEngine {
  const builds = RELEASES.filter(({ family }) => family === "ascend-torchair");
  if (named === undefined) {
    const value = builds.find(({ id }) => !id.endsWith("-dev")) as ReleaseInfo;
    return { value, assumed: `The text names no release, so this is ${value.label}, the last release that has it.` };
  }
  const isGone = builds.every(({ vllm_version }) => minorOf(vllm_version) < minorOf(named));
  const resolved = resolveNamed({ platform: "ascend", release: named, isSwitchedOn: !isGone });
  if (!isGone) return resolved;
  const ignored = `vLLM Ascend ${named} has no TorchAir: it ignores torchair_graph_config and uses ACL graphs.`;
  return { ...resolved, assumed: [ignored, resolved.assumed ?? []].flat().join(" ") };
}

function usesTorchair(imported: ImportedDeployment): boolean {
  return Boolean(givenValue(imported, "additional_config.torchair_graph_config.enabled"));
}

/** The platform that the text or the chosen device gives away. */
export function platformTold(imported: ImportedDeployment, chosen?: Device): Platform | undefined {
  const device = imported.device ?? chosen;
  return imported.engine?.platform ?? (usesTorchair(imported) ? "ascend" : device && platformOfDevice(device));
}

export function resolveEngine(imported: ImportedDeployment, choices: Choices): ResolvedEngine {
  if (choices.engine !== undefined) {
    const platform = choices.device ? platformOfDevice(choices.device) : platformTold(imported);
    const spelt = engineSpelt(choices.engine);
    const value = releaseMeant(spelt, platform);
    const isKnown =
      value.id.endsWith(spelt.version) || minorOf(spelt.version) === minorOf(value.id.split("@")[1] ?? "");
    return isKnown ? { value, reported_release: choices.reported_release } : standIn(value, spelt.version);
  }
  const told = platformTold(imported, choices.device);
  const platform = told ?? "cuda";
  const named = imported.engine?.release;
  if (usesTorchair(imported) && platform === "ascend") return resolveTorchair(named);
  if (named === undefined) {
    const { release } = nearestRelease({ platform });
    const where = told ? "" : " on NVIDIA";
    const missing = told ? "release" : "platform or release";
    return {
      value: release,
      assumed: `The text names no ${missing}, so this is the newest, ${release.label}${where}.`,
    };
  }
  const resolved = resolveNamed({ platform, release: named });
  if (told) return resolved;
  return {
    ...resolved,
    assumed: ["The text names no platform, so this is NVIDIA.", resolved.assumed ?? []].flat().join(" "),
  };
}
