import { type Device, deviceSpelt, type Hardware, platformOfDevice, recogniseHardware } from "@rungs/planner/devices";
import { RELEASES } from "@rungs/planner/engines";
import { type Annotations, readAnnotations } from "./annotations.ts";
import type { ImportedDeployment } from "./types.ts";

/** As far as a text reveals them. */
export type Hints = Pick<ImportedDeployment, "engine" | "device" | "out_of_scope" | "driver" | "shape"> & Annotations;

const COMMITS = RELEASES.flatMap(({ id, purpose }) => (purpose ? id.slice(id.indexOf("@") + 1) : []));
const NUMBERED = String.raw`\d{1,2}\.\d{1,3}\.\d{1,3}(?:\.?(?:rc|post|dev)\d{0,4})?(?![.]?\d)`;
const VERSION = `v?(${[...COMMITS, NUMBERED].join("|")})`;
const BEFORE_VERSION = String.raw`(?:[ _]?(?:version|release|commit|版本))?[\s:：=@(*"'\`]{1,40}`;
const ASCEND_RELEASE = new RegExp(`vllm[-_ ]ascend${BEFORE_VERSION}${VERSION}`, "gi");
const VLLM_RELEASE = new RegExp(`\\bvllm${BEFORE_VERSION}${VERSION}`, "gi");
const IMAGE =
  /vllm-(ascend|openai(?:-rocm|-cpu|-xpu)?|tpu)(?::|[_-](?=v?\d+\.\d))([\w.-]{1,128}?)(?:\.sif)?(?![\w.-])/g;
const TAG_RELEASE = new RegExp(`^${VERSION}`);

interface Mentions extends Hardware {
  annotations: Annotations;
  releases: string[];
  images: { release: string | undefined; device: Device | undefined }[];
}

function readImage([, kind, tag = ""]: RegExpExecArray): Mentions["images"][number] {
  const suffix = /-(a3|a5|310p)\b/i.exec(tag)?.[1] ?? "A2";
  return { release: TAG_RELEASE.exec(tag)?.[1], device: kind === "ascend" ? deviceSpelt(suffix) : undefined };
}

function findMentions(written: string): Mentions {
  // What is stated of one launch says nothing of the others.
  const text = written.replace(/# rungs: .*/g, "");
  const prose = text.replace(IMAGE, "");
  const releasesBy = (pattern: RegExp): string[] => Array.from(prose.matchAll(pattern), (match) => match[1] ?? "");
  const ascendReleases = releasesBy(ASCEND_RELEASE);
  return {
    annotations: readAnnotations(text),
    ...recogniseHardware(text),
    releases: [...new Set(ascendReleases.length > 0 ? ascendReleases : releasesBy(VLLM_RELEASE))],
    images: Array.from(text.matchAll(IMAGE), readImage),
  };
}

/** The one value of the nearest list that has any. A text that names several does not tell which is meant. */
function nearest<Value>(lists: readonly (Value | undefined)[][]): Value | undefined {
  for (const list of lists) {
    const values = new Set(list.filter((value) => value !== undefined));
    if (values.size > 0) return values.size === 1 ? [...values][0] : undefined;
  }
  return undefined;
}

/** Reads hints from texts, nearest first. It remembers each text, so many launches can share a long one. */
export function hintReader(): (texts: readonly string[]) => Hints {
  const known = new Map<string, Mentions>();
  const mentionsIn = (text: string): Mentions => {
    const mentions = known.get(text) ?? findMentions(text);
    known.set(text, mentions);
    return mentions;
  };
  return (texts) => {
    const all = texts.map(mentionsIn);
    const { platform, out_of_scope } = all.find((mentions) => mentions.platform ?? mentions.out_of_scope) ?? {};
    // Images further out than the nearest belong to other launches.
    const withImage = all.find(({ images }) => images.length > 0);
    const imagesOf = (mentions: Mentions): Mentions["images"] => (mentions === withImage ? mentions.images : []);
    const fits = (device: Device | undefined): boolean => device !== undefined && platformOfDevice(device) === platform;
    const release = nearest(
      all.flatMap((mentions) => [imagesOf(mentions).map((image) => image.release), mentions.releases]),
    );
    const device = nearest(
      all.flatMap((mentions) => [
        imagesOf(mentions)
          .map((image) => image.device)
          .filter(fits),
        mentions.devices.filter(fits),
      ]),
    );
    const engine = { ...(platform && { platform }), ...(release && { release }) };
    const annotated = all.find(({ annotations }) => annotations.assumed || annotations.node);
    return {
      ...((platform || release) && { engine }),
      ...(device && { device }),
      ...(out_of_scope && { out_of_scope }),
      ...annotated?.annotations,
    };
  };
}

/** The platform, release and device that prose, comments, images and variables tell, from the nearest text that does. */
export function detectHints(...texts: string[]): Hints {
  return hintReader()(texts);
}
