import { baseName, isQuantisationWord, keepsShape, LONGEST_FOLDER_NAME } from "../models/recognise.ts";
import { CHECKPOINTS, type Checkpoint } from "./rows.ts";

const SIZE = /^(?:[ae]|\d+x)?\d+(?:\.\d+)?[bmt]$|^\d+e$/;
const VERSION = /^\d{1,2}(?:\.\d+)?$/;
/** Tunings and packagings beyond those of `keepsShape`, and publishers who put their name first. */
const FILLER =
  /^(?:it|pt|sft|dpo|preview|reasoning|think|v|meta|nvidia|gguf|mlx|unsloth|qat|autoround|smoothquant|q\d|g\d+|\d+k|[wa]\d+|\d+bit|w\d+a(?:fp)?\d+|(?:mx|nv)?fp\d+|kv|attn|ptpc|quark|bf|latest)$/;
/** A word that makes another model of a name, and not a fine-tune of it. */
const OTHER_MODEL =
  /^(?:vl|vlm|vision|omni|audio|asr|tts|ocr|image|video|moe|mamba|hybrid|linear|next|embed(?:ding)?s?|rerank(?:er)?|reward|rm|prm|distill(?:ed)?|mini|nano|tiny|small|medium|large|lite|air|flash|pro|max|plus|ultra|super|eagle\d|draft|speculator|dflash|dspark|diffusion)$/;

/** A name, in the parts by which it is compared. */
interface Name {
  all: string[];
  /** Those that identify the model. */
  words: string[];
}

/** `Qwen2_5-VL-7B` gives qwen, 2.5, vl, 7b. */
function parse(name: string): Name {
  const spelled = name.toLowerCase().replace(/(?<![\d.]\d)(?<=\d)[_p](?=\d(?:b\b|[-_ ]|$))/g, ".");
  const all = (spelled.match(/[\p{L}\p{N}]+(?:\.\d[\p{L}\p{N}]*)*/gu) ?? []).flatMap((word) =>
    keepsShape(word) || SIZE.test(word) || FILLER.test(word)
      ? word
      : (word.match(/\d+(?:\.\d+)*(?:[bm]$)?|[^\d.]+/g) ?? []),
  );
  const words = all.filter((word) => !keepsShape(word) && !FILLER.test(word)).map((word) => word.replace(/\.0$/, ""));
  return { all, words };
}

const ENTRIES = CHECKPOINTS.map((checkpoint) => ({ checkpoint, ...parse(checkpoint.name) })).filter(
  ({ words }) => words.length > 0,
);
type Entry = (typeof ENTRIES)[number];

const isSize = (word: string): boolean => SIZE.test(word);
const isActiveSize = (word: string): boolean => /^a\d.*[bm]$|^\d+e$|^\d+x\d/.test(word);

export function billionsOf(name: string): number | undefined {
  const size = parse(name).words.find((word) => /^[\d.]+[bmt]$/.test(word));
  return size === undefined ? undefined : Number.parseFloat(size) * ({ m: 0.001, t: 1000 }[size.slice(-1)] ?? 1);
}

/** `A3B`, `8x7B`, `16E` and `MoE` give experts away. */
export function namesExperts(name: string): boolean {
  return parse(name).words.some((word) => word === "moe" || isActiveSize(word));
}

export function namesQuantisation(name: string): boolean {
  return parse(name).all.some(isQuantisationWord);
}

/** How a name stands to checkpoints of the catalogue, the closest first. */
export type Likeness = "same" | "fine-tune" | "other-size" | "newer" | "relative";

export interface Match {
  likeness: Likeness;
  /** The likeliest first. */
  checkpoints: Checkpoint[];
}

/** The words that are left when an entry's are taken out. People leave out the active size. */
function besides({ words }: Name, entry: Entry): string[] | undefined {
  for (const wanted of [entry.words, entry.words.filter((word) => !/^a\d|^\d+e$/.test(word) || !isSize(word))]) {
    const at = words.findIndex((_, from) => wanted.every((word, index) => words[from + index] === word));
    if (at >= 0 && wanted.length > 0) return words.toSpliced(at, wanted.length);
  }
  return undefined;
}

function isFineTune(name: Name, entry: Entry): boolean {
  const extra = besides(name, entry);
  if (extra === undefined || entry.words.length < 2) return false;
  // After a size, a number counts the operator's own runs. Without one, it may continue the version.
  const isSized = entry.words.some(isSize);
  const at = name.words.indexOf(entry.words[0] ?? "");
  return extra.every((word, index) => {
    if (isSize(word)) return false;
    if (VERSION.test(word)) return isSized;
    // What stands before a whole sized name tells who tuned it, or from what: `R1-Distill-Qwen2.5-7B`.
    return !OTHER_MODEL.test(word) || (isSized && index < at && word.startsWith("distill"));
  });
}

const without = (words: readonly string[], ...tests: ((word: string) => boolean)[]): string =>
  words.filter((word) => !tests.some((test) => test(word))).join(" ");
const isVersion = (word: string): boolean => VERSION.test(word);
const versionOf = ({ words }: Name): number => Number(words.find(isVersion));

const TESTS: Record<Likeness, (name: Name, entry: Entry) => boolean> = {
  same: (name, entry) => besides(name, entry)?.length === 0,
  "fine-tune": isFineTune,
  "other-size": ({ words }, entry) =>
    without(words, isSize) === without(entry.words, isSize) &&
    (!words.some(isSize) || words.some(isActiveSize) === entry.words.some(isActiveSize)),
  newer: (name, entry) =>
    without(name.words, isVersion) === without(entry.words, isVersion) &&
    Math.floor(versionOf(name)) === Math.floor(versionOf(entry)) &&
    versionOf(name) > versionOf(entry),
  relative: (name, entry) =>
    without(name.words, isVersion, isSize) === without(entry.words, isVersion, isSize) &&
    name.words.some(isActiveSize) === entry.words.some(isActiveSize),
};

/** The checkpoints that a name or a path is most like. A known architecture must agree. */
export function matchName(nameOrPath: string, architecture?: string): Match | undefined {
  const name = parse(baseName(nameOrPath).slice(0, LONGEST_FOLDER_NAME));
  const entries = ENTRIES.filter(
    ({ checkpoint }) => (architecture ?? checkpoint.architecture) === checkpoint.architecture,
  );
  const distance = ({ all }: Entry): number =>
    all.filter((word) => !name.all.includes(word)).length + name.all.filter((word) => !all.includes(word)).length;
  for (const [likeness, test] of Object.entries(TESTS) as [Likeness, (typeof TESTS)[Likeness]][]) {
    const found = entries
      .filter((entry) => (likeness === "same" || name.words.length > 1) && test(name, entry))
      .sort(
        (one, other) =>
          versionOf(other) - versionOf(one) || other.words.length - one.words.length || distance(one) - distance(other),
      );
    const [best] = found;
    if (!best) continue;
    const peers = found.filter(({ words }) => likeness === "other-size" || String(words) === String(best.words));
    return { likeness, checkpoints: peers.map(({ checkpoint }) => checkpoint) };
  }
  return undefined;
}
