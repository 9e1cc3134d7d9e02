import { givenValue, locate } from "@rungs/planner/deployment";
import type { ImportedDeployment } from "../types.ts";
import { resolveDevice } from "./device.ts";
import { resolveEngine } from "./engine.ts";
import { inferFromLog } from "./infer-from-log.ts";
import { modelQuestion, resolveModel } from "./model.ts";
import type { Assumption, Choices, Question, Resolution } from "./types.ts";

function unreadableValues(imported: ImportedDeployment): Question[] {
  return (imported.unknown_args ?? [])
    .filter((path) => givenValue(imported, path) === undefined)
    .map((path) => {
      const { part, keys } = locate(path);
      const [name = path, ...inner] = keys;
      const written = part === "env" ? name : [`--${name.replaceAll("_", "-")}`, ...inner].join(".");
      return { field: path, text: `The value of ${written} cannot be read from the text. What is it?` };
    });
}

/** Completes what a text says into a deployment. What it had to assume is said, and what it cannot is asked. */
export function resolveLaunch(imported: ImportedDeployment, choices: Choices = {}): Resolution {
  const engine = resolveEngine(imported, choices);
  const device = resolveDevice(engine.value, [choices.device, imported.device]);
  const model = choices.model === undefined ? resolveModel(imported) : { value: choices.model };

  const assumed = { engine: engine.assumed, device: device.assumed, model: model?.assumed };
  const assumptions = (["engine", "device", "model"] as const).flatMap((field): Assumption[] => {
    const text = assumed[field];
    return text === undefined ? [] : [{ field, text }];
  });
  const questions = unreadableValues(imported);
  if (model === undefined) questions.unshift({ field: "model", text: modelQuestion(imported) });
  if (model === undefined || questions.length > 0) return { assumptions, questions };

  const deployment = {
    engine: engine.value.id,
    device: device.value,
    model: model.value,
    args: imported.args,
    env: imported.env,
    ...(choices.driver && engine.value.platform === "ascend" ? { driver: choices.driver } : {}),
    ...(engine.reported_release === undefined ? {} : { reported_release: engine.reported_release }),
  };
  return { ...inferFromLog({ deployment, assumptions }, imported.observed), questions };
}
