import type { ImportedDeployment } from "@rungs/formats";
import { platformTold } from "@rungs/formats/resolve";
import { platformOfDevice, releasePlatform } from "@rungs/planner/devices";
import { editsForEngine, findRelease } from "@rungs/planner/engines";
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
  const platformFits = !platform || !release || releasePlatform(platform) === release.platform;
  const deviceFits = !platform || !choices.device || platform === platformOfDevice(choices.device);
  const engineFits =
    platformFits && !next.engine?.release && (!release || editsForEngine(next, release.id).length === 0);
  const isSameModel = next.model_name !== null && next.model_name === before?.model_name;
  return {
    ...(engineFits ? { engine: choices.engine, reported_release: choices.reported_release } : {}),
    ...(deviceFits && next.device === undefined ? { device: choices.device } : {}),
    ...(platform && platform !== "ascend" ? {} : { driver: choices.driver }),
    ...(isSameModel ? { model: choices.model } : {}),
  };
}
