import type { ImportedDeployment } from "@rungs/formats";
import { platformTold, usesTorchair } from "@rungs/formats/resolve";
import { platformOfDevice } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import type { Source } from "./document.ts";

type Choices = Source["choices"];

/** The choices that outlast a wholly new command: those about which it says nothing, and which it does not rule out. */
export function fittingChoices(
  choices: Choices,
  before: ImportedDeployment | undefined,
  next: ImportedDeployment,
): Choices {
  const platform = platformTold(next);
  const release = choices.engine === undefined ? undefined : findRelease(choices.engine);
  const chosenPlatform = release?.platform ?? (choices.device && platformOfDevice(choices.device));
  const platformFits = platform === undefined || chosenPlatform === undefined || platform === chosenPlatform;
  const engineFits =
    platformFits && !next.engine?.release && usesTorchair(next) === (release?.family === "ascend-torchair");
  const isSameModel = next.model_name !== null && next.model_name === before?.model_name;
  return {
    ...(engineFits ? { engine: choices.engine, reported_release: choices.reported_release } : {}),
    ...(platformFits && next.device === undefined ? { device: choices.device } : {}),
    ...(platform === "cuda" ? {} : { driver: choices.driver }),
    ...(isSameModel ? { model: choices.model } : {}),
  };
}
