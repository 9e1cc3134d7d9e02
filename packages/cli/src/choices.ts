import type { CheckChoices } from "@rungs/formats/check";
import { modelNamed, settingEdits } from "@rungs/formats/repository";
import { releaseMeant, type SpeltEngine } from "@rungs/formats/resolve";
import { type Device, type Edit, InputError, type Json, platformOfDevice } from "@rungs/planner/deployment";
import { releasePlatform } from "@rungs/planner/devices";
import { readIfFile } from "./disk.ts";
import { inFile } from "./exit.ts";

/** The flags that supply what a file does not say. */
export interface ChoiceFlags {
  engine?: SpeltEngine;
  device?: Device;
  model?: string;
  driver?: string;
  set?: string[];
  ignore?: string[];
  json?: boolean;
  root?: string;
}

function parseValue(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function parseSetting(setting: string): Edit[] {
  const [, name = "", value = ""] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  const edits = settingEdits(name, parseValue(value));
  if (edits === undefined)
    throw new InputError(
      `--set ${setting}: write OPTION=VALUE with an option that Rungs reads, such as tensor_parallel_size=8.`,
    );
  return edits;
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
  const found = model === undefined ? undefined : await inFile("--model", () => modelNamed(model, readIfFile));
  return { engine: engine?.text, device, driver, model: found, values: set.flatMap(parseSetting), ignore };
}
