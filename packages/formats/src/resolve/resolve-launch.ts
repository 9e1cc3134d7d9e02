import type { Model } from "@rungs/planner/deployment";
import { applyEdits, givenValue, isOptionPath, locate, OPTIONS } from "@rungs/planner/deployment";
import { platformOfDevice } from "@rungs/planner/devices";
import type { ReleaseInfo } from "@rungs/planner/engines";
import { flagOf } from "../arguments/grammar.ts";
import { FIELD_WORDS } from "../launch/annotations.ts";
import type { ImportedDeployment } from "../launch/types.ts";
import { resolveDevice } from "./device.ts";
import { resolveEngine } from "./engine.ts";
import { inferFromLog } from "./infer-from-log.ts";
import { resolveModel } from "./model.ts";
import type { Assumption, Choices, Question, Resolution, Resolved } from "./types.ts";

function unreadableValues(imported: ImportedDeployment): Question[] {
  return (imported.unknown_args ?? [])
    .filter((path) => givenValue(imported, path) === undefined)
    .map((path) => {
      const { part, keys } = locate(path);
      const [name = path, ...inner] = keys;
      const written = part === "env" ? name : [flagOf(name), ...inner].join(".");
      return { field: path, text: `The value of ${written} cannot be read from the text. What is it?` };
    });
}

/** Rules ask of some options only whether they are given, so an unknown value of one needs no answer. */
function withStandIns(imported: ImportedDeployment): ImportedDeployment {
  const edits = (imported.unknown_args ?? []).filter(isOptionPath).flatMap((path) => {
    const { standIn } = OPTIONS[path].type;
    const isMissing = givenValue(imported, path) === undefined;
    return isMissing && standIn !== undefined && typeof standIn !== "function" ? { path, value: standIn } : [];
  });
  return applyEdits(imported, edits);
}

/** A command for an old release meets a newer one here, which has dropped the flag that sets its ladder. */
function droppedFlag(imported: ImportedDeployment, { family, label }: ReleaseInfo): string | undefined {
  const sizes = givenValue(imported, "cuda_graph_sizes");
  if (!Array.isArray(sizes) || OPTIONS.cuda_graph_sizes.families.includes(family)) return undefined;
  const successor = sizes.length === 1 ? "--max-cudagraph-capture-size" : "--cudagraph-capture-sizes";
  return `${label} has no --cuda-graph-sizes, so this ladder leaves it out. It is now ${successor}.`;
}

/** Completes what a text says into a deployment. What it had to assume is said, and what it cannot is asked. */
export function resolveLaunch(read: ImportedDeployment, choices: Choices = {}): Resolution {
  const imported = withStandIns(read);
  const engine = resolveEngine(imported, choices);
  // A comment that marks a guess leaves the other candidates open.
  const named = imported.assumed?.includes("device") && choices.device === undefined ? undefined : imported.device;
  const device = resolveDevice(engine.value, [choices.device, imported.device], imported.engine?.platform);
  const guessed = resolveDevice(engine.value, [choices.device, named], platformOfDevice(device.value));
  const model: Resolved<Model> = choices.model === undefined ? resolveModel(imported) : { value: choices.model };

  const aboutEngine = [engine.assumed, droppedFlag(imported, engine.value)].filter(Boolean).join(" ") || undefined;
  const assumed = { engine: aboutEngine, device: device.assumed, model: model.assumed };
  const assumptions = (["engine", "device", "model"] as const).flatMap((field): Assumption[] => {
    const isMarked = imported.assumed?.includes(field) && choices[field] === undefined;
    const text =
      assumed[field] ??
      (isMarked ? `The ${FIELD_WORDS[field]} is a guess, as a comment in the command says.` : undefined);
    const unnamed = field === "engine" && (isMarked || (choices.engine ?? imported.engine?.release) === undefined);
    return text === undefined ? [] : [{ field, text, ...(unnamed && { unnamed }) }];
  });
  const questions = unreadableValues(imported);

  const candidates = { device: guessed.candidates ?? [], model: model.candidates ?? [] };
  if (questions.length > 0) return { assumptions, questions, candidates };

  const driver = choices.driver ?? imported.driver;
  const entrypoint = choices.entrypoint ?? imported.entrypoint;
  const deployment = {
    engine: engine.value.id,
    device: device.value,
    model: model.value,
    args: imported.args,
    env: imported.env,
    ...(entrypoint && { entrypoint }),
    ...(driver && engine.value.platform === "ascend" ? { driver } : {}),
    ...(engine.reported_release === undefined ? {} : { reported_release: engine.reported_release }),
  };
  return { ...inferFromLog({ deployment, assumptions }, imported.observed), questions, candidates };
}
