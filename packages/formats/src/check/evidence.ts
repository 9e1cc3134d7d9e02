import { applyEdits } from "@rungs/planner/deployment";
import type { ImportedDeployment, Launch } from "../launch/types.ts";
import { resolveLaunch } from "../resolve/resolve-launch.ts";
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

/** A launch with what its log, its link and the operator add. `asLinked` is that launch in the link's own text. */
export function evidenceOf(
  launch: Launch,
  index: number,
  files: Files,
  choices: CheckChoices,
  asLinked?: Launch,
): Evidence {
  const { text, log, linked } = files;
  const node = linked?.nodes[index];
  const unedited = linked?.text === text ? node : undefined;
  const own = log?.launch === index ? log : undefined;
  const read = unedited?.observed ? { ...launch.imported, observed: unedited.observed } : launch.imported;
  const imported = applyEdits(own ? withLog(read, own, own.text === text) : read, choices.values ?? []);
  const fromLink = node && asLinked ? linkedChoices(node, asLinked.imported, launch.imported) : {};
  const { observed, problems, out_of_scope } = imported;
  return {
    ...resolveLaunch(imported, over(fromLink, choices)),
    refusal: imported.rejected ?? (unedited?.refused && REFUSED_IN_LINK),
    remarks: launch.messages,
    stoppedBy: own?.stoppedBy ? { ...own.stoppedBy, span: undefined } : launch.stoppedBy,
    observed,
    problems,
    out_of_scope: choices.device ? undefined : out_of_scope,
  };
}
