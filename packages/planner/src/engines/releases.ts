import { InputError, type Platform } from "../deployment/index.ts";
import { aclRelease } from "./ascend/release.ts";
import { ACL_0_13 } from "./ascend/releases/0.13.0.ts";
import { ACL_0_18 } from "./ascend/releases/0.18.0.ts";
import { ACL_0_23 } from "./ascend/releases/0.23.0.ts";
import { ACL_3E67E82 } from "./ascend/releases/3e67e82.ts";
import type { Release } from "./core/release.ts";
import type { ReleaseInfo } from "./core/types.ts";
import { torchairRelease } from "./torchair/release.ts";
import { TORCHAIR_0_11 } from "./torchair/releases/0.11.0.ts";
import { TORCHAIR_0_12 } from "./torchair/releases/0.12-dev.ts";
import { vllmRelease } from "./vllm/release.ts";
import { VLLM_0_13 } from "./vllm/releases/0.13.0.ts";
import { VLLM_0_18 } from "./vllm/releases/0.18.0.ts";
import { VLLM_0_23 } from "./vllm/releases/0.23.0.ts";
import { VLLM_0_26 } from "./vllm/releases/0.26.0.ts";
import { VLLM_2F41C89 } from "./vllm/releases/2f41c89.ts";
import { VLLM_7127E49 } from "./vllm/releases/7127e49.ts";

/** Newest first within a family, and builds named by a commit last. */
const ALL: readonly Release[] = [
  ...[VLLM_0_26, VLLM_0_23, VLLM_0_18, VLLM_0_13, VLLM_2F41C89, VLLM_7127E49].map(vllmRelease),
  ...[ACL_0_23, ACL_0_18, ACL_0_13, ACL_3E67E82].map(aclRelease),
  ...[TORCHAIR_0_12, TORCHAIR_0_11].map(torchairRelease),
];

const BY_ID = new Map(ALL.map((release) => [release.info.id, release]));

export const RELEASES: ReleaseInfo[] = ALL.map(({ info }) => info);

export function releaseOf(id: string): Release {
  const release = BY_ID.get(id);
  if (release) return release;
  throw new InputError(`engine must be one of ${[...BY_ID.keys()].join(", ")}.`, { field: "engine" });
}

export function findRelease(id: string): ReleaseInfo {
  return releaseOf(id).info;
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
