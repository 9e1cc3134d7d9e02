import { extname } from "pathe";
import type { Checked } from "../check/types.ts";
import type { Launch } from "../launch/types.ts";
import { MARKDOWN_FORMAT } from "../readers/markdown/format.ts";
import { pythonFormat } from "../readers/python/index.ts";
import { CONFIG_FORMAT } from "../readers/yaml/config-format.ts";

/** Programs in other languages, and data. A command in one is an example or a record, and starts nothing. */
const NEVER_LAUNCHES =
  /^\.(?:[cm]?[jt]sx?|go|rs|c|cc|cpp|cuh?|h|hpp|java|kt|scala|rb|php|cs|swift|lua|vue|svelte|html?|css|xml|svg|ipynb|lock|sum|csv|tsv|jsonl|log|out|err|patch|diff|po|snap|map|pyi|proto|ps1|bat|orig|rej|bak|safetensors|gguf|bin|pt|pth|onnx|png|jpe?g|gif|pdf|zip|gz|tar|whl|sif)$/i;
const HAS_SIGN =
  /vllm|LLM(?:Config)?\(|EngineArgs\(|servingEngineSpec|model_loading_config|InferenceService|max[-_]num[-_]seqs|tensor[-_]parallel[-_]size|max[-_]model[-_]len/i;
/** Only where one of these stands is a fault in the file likely to hide a launch. */
const SERVES =
  /^[^#\n]{0,400}?(?:vllm["', ]{1,8}serve\b|vllm\.entrypoints\.\S{0,20}api_server|vllm-openai[:@]|dynamo\.vllm|^servingEngineSpec:|model_loading_config:)/gm;

export function mayHoldLaunch(path: string): boolean {
  return !NEVER_LAUNCHES.test(extname(path));
}

/** A file that is too large to read is reported only if it goes by such a name. */
export function isNamedLikeLaunch(path: string): boolean {
  return /\.(?:sh|bash|sbatch|slurm|ya?ml|service|container|py)$|(?:Docker|Container)file/i.test(path);
}

/** UTF-16 has a zero after each letter. Such a file is reported, and not passed over. */
function lettersOf(text: string): string {
  return text.includes("\0") ? text.replaceAll("\0", "") : text;
}

export function hasSignOfServer(path: string, text: string): boolean {
  return path.endsWith(".py") ? pythonFormat.recognises(text) : HAS_SIGN.test(lettersOf(text));
}

/** What a manual shows is often an outline to be filled in, so what cannot be read in one is no fault of the tree. */
export function isManual(path: string): boolean {
  return /\.(?:mdx?|markdown|rst|adoc)$/i.test(path);
}

export function countServing(text: string): number {
  return lettersOf(text).match(SERVES)?.length ?? 0;
}

/** What reads as a launch when it is asked for, but starts no server where a walk comes upon it. */
export function startsNothing({ format, launches }: Checked): boolean {
  // Many tools have a `model` and a `dtype`. A config of vLLM's own names its model, and only vLLM's options.
  const isServed = ({ imported, messages }: Launch): boolean =>
    imported.model_name !== null && messages.every(({ severity }) => severity === "warning");
  if (format === CONFIG_FORMAT) return !launches.every(isServed);
  return format !== MARKDOWN_FORMAT && launches.every(({ imported }) => imported.observed);
}
