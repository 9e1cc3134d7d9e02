import type { Edit } from "../deployment/edit.ts";
import { InputError, type Platform } from "../deployment/index.ts";
import { givenValue } from "../deployment/options/table.ts";
import type { Settings } from "../deployment/schema.ts";
import { releasePlatform } from "../devices/lookup.ts";
import { minorOf } from "../versions.ts";
import type { Family } from "./core/family.ts";
import type { Release } from "./core/release.ts";
import type { ReleaseInfo } from "./core/types.ts";
import { FAMILIES } from "./families.ts";

const BY_ID = new Map(
  FAMILIES.flatMap((family) => family.releases.map((release) => [release.info.id, { ...release, family }] as const)),
);

export const RELEASES: ReleaseInfo[] = [...BY_ID.values()].map(({ info }) => info);

export function releaseOf(id: string): Release & { family: Family } {
  const release = BY_ID.get(id);
  if (release) return release;
  throw new InputError(`engine must be one of ${[...BY_ID.keys()].join(", ")}.`, { field: "engine" });
}

export function findRelease(id: string): ReleaseInfo {
  return releaseOf(id).info;
}

export function familyOf(id: string): Family {
  return releaseOf(id).family;
}

/** The `0.23.0` of `vllm@0.23.0`. */
export const versionOf = ({ id }: Pick<ReleaseInfo, "id">): string => id.slice(id.indexOf("@") + 1);

/** Each family's name, and the newest of its releases. */
export const FAMILY_CHOICES: { id: Family["id"]; label: string; newest: string | undefined }[] = FAMILIES.map(
  ({ id, label, releases }) => ({ id, label, newest: releases[0]?.info.id }),
);

/** What must change in a command for it to run on this release's family, and on no other that needs a switch. */
export function editsForEngine(settings: Settings, engine: string): Edit[] {
  return FAMILIES.flatMap(({ id, switch: paths }): Edit[] => {
    const wanted = id === familyOf(engine).id;
    if (!paths || wanted === Boolean(givenValue(settings, paths.on))) return [];
    return [wanted ? { path: paths.on, value: true } : { path: paths.settings, value: null }];
  });
}

/** The modelled release for what a text names. With no release named, it is the platform's newest. `isSwitchedOn` asks for the family that needs a switch. */
export function nearestRelease(wanted: { platform: Platform; release?: string; isSwitchedOn?: boolean }): {
  release: ReleaseInfo;
  exact: boolean;
} {
  const onPlatform = RELEASES.filter(({ platform }) => platform === releasePlatform(wanted.platform));
  const switched = onPlatform.filter(({ id }) => wanted.isSwitchedOn && familyOf(id).switch);
  const family = switched.length > 0 ? switched : onPlatform.filter(({ id }) => !familyOf(id).switch);
  const named = wanted.release?.replace(/^v/, "");
  const same = family.find((info) => named === versionOf(info) || (info.purpose && named?.startsWith(versionOf(info))));
  if (same) return { release: same, exact: true };

  // A build of the main branch without its tags calls itself 0.1.devN.
  const target = minorOf(named?.startsWith("0.1.dev") ? "" : (named ?? ""));
  const distance = (info: ReleaseInfo): number => Math.abs(minorOf(info.vllm_version) - target) || 0;
  const release = family
    .filter((info) => !info.purpose)
    .reduce((best, info) => (distance(info) < distance(best) ? info : best));
  // Patches and release candidates keep the rules of their minor release.
  return { release, exact: named === undefined || minorOf(named) === minorOf(versionOf(release)) };
}
