import type { Edit, Model } from "@rungs/planner/deployment";
import { applyEdits, givenValue, InputError, knownFact, publicName } from "@rungs/planner/deployment";
import type { Platform } from "@rungs/planner/devices";
import { platformOfDevice, releasePlatform } from "@rungs/planner/devices";
import type { Beside } from "../launch/beside.ts";
import type { ImportedDeployment, Launch } from "../launch/types.ts";
import { modelConfigFormat } from "../readers/model-config/index.ts";
import { platformTold } from "../resolve/engine.ts";
import { resolveModel } from "../resolve/model.ts";
import { resolveLaunch } from "../resolve/resolve-launch.ts";
import { engineSpelt } from "../resolve/spellings.ts";
import type { Choices } from "../resolve/types.ts";
import type { Evidence } from "./judge.ts";
import { linkedChoices } from "./linked.ts";
import type { CheckChoices, Files, LogBeside } from "./types.ts";

const REFUSED_IN_LINK = "vLLM refuses an option of the command that this link was made from. A link does not hold it.";

function withLog(command: ImportedDeployment, { imported: log }: LogBeside, isCurrent: boolean): ImportedDeployment {
  const changesPlatform = log.engine?.platform && log.engine.platform !== (command.engine?.platform ?? "cuda");
  const isGuess = command.assumed?.includes("device");
  return {
    ...command,
    engine: changesPlatform ? log.engine : { ...command.engine, ...log.engine },
    device: log.device ?? (changesPlatform || isGuess ? undefined : command.device),
    assumed: command.assumed?.filter((field) => field === "model" || (field === "engine" && !log.engine?.release)),
    ...(isCurrent && { architecture: log.architecture ?? command.architecture, observed: log.observed }),
  };
}

function over(lower: Choices, upper: Choices): Choices {
  const given = Object.entries(upper).filter(([, value]) => value !== undefined);
  return { ...lower, ...(upper.engine && { reported_release: undefined }), ...Object.fromEntries(given) };
}

/** The model of the folder that the launch names, where that lies beside it. */
export function modelBeside({ modelPath, imported }: Launch, beside: Beside): Model | undefined {
  const config = modelPath && beside(`${modelPath}/config.json`);
  if (!config || !modelConfigFormat.recognises(config.text)) return undefined;
  try {
    const reading = modelConfigFormat.read(config.text, {});
    return reading.kind === "model" ? { ...reading.model, name: publicName(imported.model_name ?? "") } : undefined;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`In ${config.path}: ${error.message}`) : error;
  }
}

/** `/model` says nothing, but the folder that is mounted there may. */
function withMountedName({ imported, modelPath }: Launch): ImportedDeployment {
  const isMounted = imported.model_name?.startsWith("/") && modelPath && modelPath !== imported.model_name;
  return isMounted && knownFact(resolveModel(imported).value, "architecture") === undefined
    ? { ...imported, model_name: modelPath }
    : imported;
}

/** Those of the defaults that the launch leaves open, and that are for its platform. */
function fitting(
  imported: ImportedDeployment,
  { defaults = {}, ...choices }: CheckChoices,
): Choices & { values: Edit[] } {
  const { engine, device, model, values = [] } = defaults;
  const chosen = choices.device ?? imported.device;
  const told = choices.engine ? engineSpelt(choices.engine).platform : undefined;
  const platform = told ?? (choices.device ? platformOfDevice(choices.device) : platformTold(imported));
  const fits = (other: Platform | undefined): boolean =>
    !platform || !other || releasePlatform(other) === releasePlatform(platform);
  const isOpen = (field: "engine" | "device", named: unknown): boolean =>
    !named || Boolean(imported.assumed?.includes(field));
  const isNamed = model !== undefined && resolveModel(imported).assumed === undefined;
  return {
    engine:
      engine && isOpen("engine", imported.engine?.release) && fits(engineSpelt(engine).platform) ? engine : undefined,
    device: device && isOpen("device", chosen) && fits(platformOfDevice(device)) ? device : undefined,
    model: isNamed ? undefined : model,
    values: values.filter(({ path }) => givenValue(imported, path) === undefined),
  };
}

/** A launch with what its log, its link and the operator add. `asLinked` is that launch in the link's own text. */
export function evidenceOf(
  launch: Launch,
  index: number,
  files: Files,
  choices: CheckChoices,
  { asLinked, model }: { asLinked?: Launch; model?: Model },
): Evidence {
  const { text, log, linked } = files;
  const node = linked?.nodes[index];
  const unedited = linked?.text === text ? node : undefined;
  const own = log?.launch === index ? log : undefined;
  const read = unedited?.observed ? { ...launch.imported, observed: unedited.observed } : withMountedName(launch);
  const { values = [], ...usual } = choices.defaults ? fitting(read, choices) : {};
  const imported = applyEdits(own ? withLog(read, own, own.text === text) : read, [
    ...values,
    ...(choices.values ?? []),
  ]);
  const fromTree = over(usual, { model });
  const fromLink = node && asLinked ? linkedChoices(node, asLinked.imported, launch.imported) : {};
  const { observed, out_of_scope } = imported;
  const problems = unedited?.partial ? ["options-unread" as const] : imported.problems;
  return {
    ...resolveLaunch(imported, over(over(fromTree, fromLink), choices)),
    refusal: imported.rejected ?? (unedited?.refused && REFUSED_IN_LINK),
    remarks: launch.messages,
    stoppedBy: own?.stoppedBy ? { ...own.stoppedBy, span: undefined } : launch.stoppedBy,
    observed,
    problems,
    out_of_scope: choices.device ? undefined : out_of_scope,
  };
}
