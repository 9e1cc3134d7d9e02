import type { Model } from "../deployment/index.ts";
import { publicPath } from "../deployment/index.ts";
import { CONTEXT_VARIANTS, MODELS, type NamedModel } from "./catalogue.ts";

const QUANTISED = /^(?:w\d+a\d+(?:c\d+|sc?)?|(?:nv|mx)?fp[48]|int[48]|[48]bit|awq|gptq|bnb|quanti[sz]ed|quant)$/;
const UNQUANTISED = /^(?:bf16|fp16)$/;
/** Words that mark a tuning, a date or a packaging. Any other word may mark a different model, such as `distill`. */
const SAME_SHAPE =
  /^(?:instruct|chat|base|thinking|terminus|exp|speciale|hf|(?:float)?mtp|310p?|tp\d+|pertensor|dynamic|static|block|quarot|rot|c8|pdmix|mix|ascend|npu|vllm|\d{4}|\d{6}|\d{8})$/;
const PUBLISHER = /^(?:meta|llama|nvidia|qwen|deepseek|ai|moonshotai|zai|org|zhipuai|minimaxai|openai|mistralai)$/;
/** The active parameters or the expert count, which people leave out: `Qwen3-235B` for `Qwen3-235B-A22B`. */
const OPTIONAL_SIZE = /^(?:a\d+b|17b|16e)$/;
/** Folders between a model's own folder and its files. */
const INNER_FOLDER = /^(?:snapshots|main|master|latest|models?|weights?|v?\d+|[\da-f]{7,64}|checkpoint-\d+|\.)$/i;
export const LONGEST_FOLDER_NAME = 255;

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isQuantisationWord(word: string): boolean {
  return QUANTISED.test(word);
}

export function keepsShape(word: string): boolean {
  return SAME_SHAPE.test(word) || QUANTISED.test(word) || UNQUANTISED.test(word);
}

/** The model's own folder, with any folders inside it that only say which variant it is. */
export function baseName(nameOrPath: string): string {
  const folders = publicPath(nameOrPath)
    .split(/[/\\]/)
    .filter((folder) => folder.trim() !== "" && !INNER_FOLDER.test(folder));
  const own = folders.findLastIndex((folder) => !wordsOf(folder).every(keepsShape));
  // Hugging Face's cache writes `models--Qwen--Qwen3-8B`, and ModelScope's `Qwen2___5-7B`.
  return (folders.slice(Math.max(own, 0)).join("-").split("--").at(-1) ?? "").replaceAll("___", ".").trim();
}

interface Match {
  model: NamedModel;
  stem: string;
  before: string[];
  after: string[];
}

/** Each model with the words of its name, and those of them that identify it, joined. */
const STEMS = MODELS.map((model) => {
  const own = wordsOf(model.name.replace(/^(?:Meta|NVIDIA)-|-v0\.1$/, ""));
  const stem = own.filter((word) => !keepsShape(word) && !OPTIONAL_SIZE.test(word)).join("");
  return { model, stem, known: wordsOf(model.name) };
});

/** Finds the words that identify a model, however they are separated: `qwen2_5-7b`, `Qwen25-7B`. */
function findStem({ model, stem, known }: (typeof STEMS)[number], words: string[]): Match | undefined {
  for (let from = 0; from < words.length; from++) {
    let joined = "";
    for (let to = from; to < words.length && stem.startsWith(joined); to++) {
      joined += words[to];
      if (joined !== stem) continue;
      const after = words.slice(to + 1).filter((word) => !known.includes(word) || keepsShape(word));
      // A digit that follows continues the version: GLM-5.3 is not GLM-5.
      const continues = /^\d$/.test(words[to + 1] ?? "");
      return continues ? undefined : { model, stem, before: words.slice(0, from), after };
    }
  }
  return undefined;
}

function withVariant({ model, after }: Match, name: string): Model {
  const { quantized, ...facts } = model;
  const shippedQuantised = quantized === true && !wordsOf(model.name).some((word) => QUANTISED.test(word));
  const isQuantised =
    after.some((word) => QUANTISED.test(word)) || (shippedQuantised && !after.some((word) => UNQUANTISED.test(word)));
  const { max_position_embeddings } =
    CONTEXT_VARIANTS.find(
      ({ family, words }) => model.name.startsWith(family) && words.some((word) => after.includes(word)),
    ) ?? model;
  return { ...facts, name, max_position_embeddings, ...(isQuantised && { quantized: true }) };
}

/** The catalogue's model behind a name or a path, or nothing where it could be a relative. */
export function recogniseModel(nameOrPath: string): Model | undefined {
  const name = baseName(nameOrPath);
  if (name.length > LONGEST_FOLDER_NAME) return undefined;
  const words = wordsOf(name);
  const joined = words.join("");
  const match = STEMS.filter(({ stem }) => joined.includes(stem))
    .flatMap((entry) => findStem(entry, words) ?? [])
    .sort((first, second) => second.stem.length - first.stem.length)
    .find(({ before, after }) => before.every((word) => PUBLISHER.test(word)) && after.every(keepsShape));
  return match && withVariant(match, name);
}
