import { InputError, type Platform } from "../deployment/index.ts";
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

/** Orders versions: a minor release counts for more than any patch. */
function versionNumber(version: string): number | undefined {
  const [, major, minor, patch = 0] = /^v?(\d+)\.(\d+)(?:\.(\d+))?/.exec(version) ?? [];
  return major === undefined ? undefined : Number(major) * 1000 + Number(minor) + Number(patch) / 1000;
}

const versionOf = ({ id }: ReleaseInfo): string => id.slice(id.indexOf("@") + 1);

/** The modelled release for what a text names. With no release named, it is the platform's newest. */
export function nearestRelease(wanted: { platform: Platform; release?: string; torchair?: boolean }): {
  release: ReleaseInfo;
  exact: boolean;
} {
  const ascendFamily = wanted.torchair ? "ascend-torchair" : "ascend-aclgraph";
  const family = RELEASES.filter((info) => info.family === (wanted.platform === "ascend" ? ascendFamily : "vllm"));
  const named = wanted.release?.replace(/^v/, "");
  const same = family.find((info) => named === versionOf(info) || (info.purpose && named?.startsWith(versionOf(info))));
  if (same) return { release: same, exact: true };

  const target = versionNumber(named ?? "");
  const distance = (info: ReleaseInfo): number =>
    target === undefined ? 0 : Math.abs((versionNumber(info.vllm_version) ?? 0) - target);
  const release = family
    .filter((info) => !info.purpose)
    .reduce((best, info) => (distance(info) < distance(best) ? info : best));
  return { release, exact: named === undefined || `${named}.0` === versionOf(release) };
}
