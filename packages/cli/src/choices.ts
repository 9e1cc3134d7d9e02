import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { read } from "@rungs/formats";
import type { CheckChoices } from "@rungs/formats/check";
import { releaseMeant, type SpeltEngine } from "@rungs/formats/resolve";
import { identifyModel } from "@rungs/planner/catalogue";
import {
  type Device,
  type Edit,
  InputError,
  isOptionPath,
  type Json,
  type Model,
  platformOfDevice,
} from "@rungs/planner/deployment";
import { releasePlatform } from "@rungs/planner/devices";
import { nearestModels, recogniseModel } from "@rungs/planner/models";
import { inFile } from "./exit.ts";
import { readSource } from "./source.ts";

/** The flags that supply what a file does not say. */
export interface ChoiceFlags {
  engine?: SpeltEngine;
  device?: Device;
  model?: string;
  driver?: string;
  set?: string[];
  ignore?: string[];
  json?: boolean;
}

async function findModel(nameOrPath: string): Promise<Model> {
  const config = [join(nameOrPath, "config.json"), nameOrPath].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (config === undefined) {
    const { model, match } = identifyModel({ name: nameOrPath });
    if (match?.likeness === "same") return recogniseModel(nameOrPath) ?? model;
    const nearest = nearestModels(nameOrPath).map(({ name }) => name);
    const hint = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "rungs check --help lists it.";
    throw new InputError(
      `--model ${nameOrPath} is not in the catalogue. ${hint} Give a model of the same shape, or the path of its config.json.`,
    );
  }
  return inFile(config, async () => {
    const reading = await read((await readSource(config)).text);
    if (reading.kind === "model") return reading.model;
    throw new InputError("This is not a Hugging Face config.json.");
  });
}

function parseValue(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function parseSetting(setting: string): Edit {
  const [, name = "", value = ""] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  const path = [name.replaceAll("-", "_"), `env.${name}`].find(isOptionPath);
  if (path === undefined)
    throw new InputError(
      `--set ${setting}: write OPTION=VALUE with an option that Rungs reads, such as tensor_parallel_size=8.`,
    );
  return { path, value: parseValue(value) };
}

export async function supplied({
  engine,
  device,
  model,
  driver,
  set = [],
  ignore,
}: ChoiceFlags): Promise<CheckChoices> {
  const release = engine && device && releaseMeant(engine, platformOfDevice(device));
  if (release && device && releasePlatform(platformOfDevice(device)) !== release.platform) {
    throw new InputError(
      `--device ${device} does not run ${release.label}. Choose one of ${release.devices.join(", ")}.`,
    );
  }
  const found = model === undefined ? undefined : await findModel(model);
  return { engine: engine?.text, device, driver, model: found, values: set.map(parseSetting), ignore };
}
