import { MODELS, type NamedModel } from "./catalogue.ts";
import { baseName, LONGEST_FOLDER_NAME } from "./recognise.ts";

const MOST_SUGGESTED = 3;
/** A name without a size is taken to be as far off as one of this many times the parameters. */
const UNKNOWN_RATIO = 100;

/** `Qwen2.5-7B` as qwen, 2.5, 7b. The first is the family. */
function partsOf(name: string): string[] {
  const own = name.replace(/^(?:Meta|NVIDIA)-/, "").toLowerCase();
  return own.match(/a\d+b|\d+(?:\.\d+)?b?|[a-z]+/g) ?? [];
}

function billionsOf(parts: readonly string[]): number {
  return Number.parseFloat(parts.find((part) => /^[\d.]+b$/.test(part)) ?? "");
}

/** For a name that is not recognised: the models of its family, the nearest in size first. */
export function nearestModels(nameOrPath: string): NamedModel[] {
  const wanted = partsOf(baseName(nameOrPath).slice(0, LONGEST_FOLDER_NAME));
  const size = billionsOf(wanted);
  const relatives = MODELS.filter((model) => wanted.includes(partsOf(model.name)[0] ?? ""));
  return relatives
    .map((model) => {
      const parts = partsOf(model.name);
      const ratio = Math.max(billionsOf(parts) / size, size / billionsOf(parts)) || UNKNOWN_RATIO;
      return { model, ratio, shared: parts.filter((part) => wanted.includes(part)).length };
    })
    .sort((first, second) => first.ratio - second.ratio || second.shared - first.shared)
    .slice(0, MOST_SUGGESTED)
    .map(({ model }) => model);
}
