import { InputError } from "@rungs/planner/deployment";
import { PLATFORM_NAMES, type Platform, releasePlatform } from "@rungs/planner/devices";
import { RELEASES, type ReleaseInfo } from "@rungs/planner/engines";

const ENGINE =
  /^(?:(?:vllm[-_ ])?(?<ascend>ascend(?:-aclgraph|-torchair)?|torchair)|(?<vllm>vllm))?[\s@:=-]*v?(?<version>.*)$/s;

/** An engine as people write it: `ascend-aclgraph@0.18.0`, `vllm-ascend:v0.18.0`, `0.18`. */
export interface SpeltEngine {
  text: string;
  /** The modelled releases that it can mean. There is at least one, and they share one release of vLLM. */
  releases: [ReleaseInfo, ...ReleaseInfo[]];
  /** Absent for a bare version, which vLLM and vLLM Ascend both use. */
  platform?: Platform;
}

function idsOf(releases: readonly ReleaseInfo[]): string {
  return releases.map(({ id }) => id).join(", ");
}

function notModelled(text: string, platform?: Platform): InputError {
  const offered = RELEASES.filter((release) => platform === undefined || release.platform === platform);
  const where = platform ? ` on ${PLATFORM_NAMES[platform]}` : "";
  return new InputError(`${text} is not a release that Rungs models${where}. Choose the nearest of ${idsOf(offered)}.`);
}

export function engineSpelt(text: string): SpeltEngine {
  const { ascend, vllm, version } = ENGINE.exec(text.trim().toLowerCase())?.groups ?? {};
  const platform = ascend ? "ascend" : vllm ? "cuda" : undefined;
  const family = /aclgraph|torchair/.exec(ascend ?? "")?.[0] ?? "";
  const [first, ...others] = RELEASES.filter(
    (release) =>
      (platform ?? release.platform) === release.platform &&
      [version, `${version}.0`].some((each) => release.id.endsWith(`${family}@${each}`)),
  );
  if (first === undefined) throw notModelled(text, platform);
  return { text, releases: [first, ...others], platform };
}

/** The one release that is meant. `told` is the platform that the device or the text gives away. */
export function releaseMeant({ text, releases, platform }: SpeltEngine, told: Platform | undefined): ReleaseInfo {
  const wanted = platform ?? (told && releasePlatform(told));
  if (wanted === undefined && releases.length > 1) {
    throw new InputError(
      `${text} is a release of both vLLM and vLLM Ascend, and nothing names the platform. Choose one of ${idsOf(releases)}.`,
    );
  }
  const release = releases.find((each) => each.platform === (wanted ?? "cuda"));
  if (release) return release;
  throw notModelled(text, wanted ?? "cuda");
}
