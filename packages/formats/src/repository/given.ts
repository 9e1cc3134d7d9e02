import { identifyModel } from "@rungs/planner/catalogue";
import type { Edit, Json, Model } from "@rungs/planner/deployment";
import { InputError, isJsonObject, isOptionPath, OPTION_PATHS } from "@rungs/planner/deployment";
import { nearestModels, recogniseModel } from "@rungs/planner/models";
import { read } from "../check/read.ts";

/** The model of a name, or of a `config.json` or its folder that `open` finds. */
export async function modelNamed(name: string, open: (path: string) => string | undefined): Promise<Model> {
  const config = open(`${name}/config.json`) ?? open(name);
  if (config !== undefined) {
    const reading = await read(config);
    if (reading.kind === "model") return reading.model;
    throw new InputError(`${name} is not a Hugging Face config.json.`);
  }
  const { model, match } = identifyModel({ name });
  if (match?.likeness === "same") return recogniseModel(name) ?? model;
  const nearest = nearestModels(name).map((each) => each.name);
  const hint = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "rungs check --help lists it.";
  throw new InputError(
    `${name} is not in the catalogue. ${hint} Give a model of the same shape, or the path of its config.json.`,
  );
}

/** The edits that give an option or a variable a value, one for each key of an object. Undefined if Rungs reads none such. */
export function settingEdits(name: string, value: Json): Edit[] | undefined {
  const option = name.replace(/^--/, "").replaceAll("-", "_");
  const path = [option, `env.${name}`].find(isOptionPath);
  if (path) return [{ path, value: path.startsWith("env.") ? String(value) : value }];
  if (!isJsonObject(value) || !OPTION_PATHS.some((each) => each.startsWith(`${option}.`))) return undefined;
  const leaves = Object.entries(value).flatMap(
    ([key, inner]) => settingEdits(`${option}.${key}`, inner) ?? { path: `${option}.${key}`, value: inner },
  );
  return leaves.length > 0 ? leaves : [{ path: option, value }];
}
