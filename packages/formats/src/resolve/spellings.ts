import { InputError } from "@rungs/planner/deployment";
import { PLATFORM_NAMES, type Platform, releasePlatform } from "@rungs/planner/devices";
import { minorOf, nearestRelease, RELEASES, type ReleaseInfo } from "@rungs/planner/engines";

const ENGINE =
  /^(?:(?:vllm[-_ ])?(?<ascend>ascend(?:-aclgraph|-torchair)?|torchair)|(?<vllm>vllm))?[\s@:=-]*v?(?<version>.*)$/s;

const NUMBERED = /^\d{1,3}\.\d{1,3}(?:[.+a-z-][\w.+-]{0,34})?$/;
const PLATFORMS: Platform[] = ["cuda", "ascend"];

/** An engine as people write it: `ascend-aclgraph@0.18.0`, `vllm-ascend:v0.18.0`, `0.18`. */
export interface SpeltEngine {
  text: string;
  version: string;
  /** The modelled releases that it can mean, or that are nearest to it: at most one for each platform. */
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
  return new InputError(`${text} is not a release${where}. Give a version, such as ${offered[0]?.id}.`);
}

export function engineSpelt(text: string): SpeltEngine {
  const { ascend, vllm, version = "" } = ENGINE.exec(text.trim().toLowerCase())?.groups ?? {};
  const platform: Platform | undefined = ascend ? "ascend" : vllm ? "cuda" : undefined;
  const family = /aclgraph|torchair/.exec(ascend ?? "")?.[0] ?? "";
  const named = RELEASES.filter(
    (release) =>
      (platform ?? release.platform) === release.platform &&
      [version, `${version}.0`].some((each) => release.id.endsWith(`${family}@${each}`)),
  );
  const nearestOn = (each: Platform): ReleaseInfo =>
    named.find((release) => release.platform === each) ??
    nearestRelease({ platform: each, release: version, isSwitchedOn: family === "torchair" }).release;
  const [first, ...others] = NUMBERED.test(version) ? (platform ? [platform] : PLATFORMS).map(nearestOn) : named;
  if (first === undefined) throw notModelled(text, platform);
  return { text, version, releases: [first, ...others], platform };
}

/** The one release that is meant. `told` is the platform that the device or the text gives away. */
export function releaseMeant(
  { text, version, releases, platform }: SpeltEngine,
  told: Platform | undefined,
): ReleaseInfo {
  const wanted = platform ?? (told && releasePlatform(told));
  const exact = releases.filter(({ vllm_version }) => minorOf(vllm_version) === minorOf(version));
  if (wanted === undefined && exact.length > 1) {
    throw new InputError(
      `${text} is a release of both vLLM and vLLM Ascend, and nothing names the platform. Choose one of ${idsOf(releases)}.`,
    );
  }
  const release = releases.find((each) => each.platform === (wanted ?? "cuda"));
  if (release) return release;
  throw notModelled(text, wanted ?? "cuda");
}
