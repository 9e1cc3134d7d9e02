import type { Model } from "@rungs/planner/deployment";
import { publicName } from "@rungs/planner/deployment";
import type { ImportedDeployment } from "../../launch/types.ts";
import { resolveModel } from "../../resolve/model.ts";

const SHAPE = ["architecture", "num_hidden_layers", "hidden_size", "num_experts"] as const;

function baseName({ model_name }: ImportedDeployment): string | undefined {
  // A container's mount point names no model.
  return publicName(model_name ?? "").replace(/^(?:models?|weights|checkpoints?)$/i, "") || undefined;
}

/** What the log shows of its model, and not what is only guessed from that. */
function shownBy(log: ImportedDeployment): Partial<Model> {
  const resolved = resolveModel(log);
  if (!resolved.assumed) return resolved.value;
  return { architecture: log.architecture, num_hidden_layers: log.observed?.num_hidden_layers };
}

/**
 * The names of both models, where a log is of another one than the command, which is planned with `model`.
 * One model can lie in folders of two names, so the facts decide wherever both sides have them.
 */
export function otherModel(
  log: ImportedDeployment,
  command: ImportedDeployment,
  model: Model | undefined,
): { logged: string; commanded: string } | undefined {
  const [logged, commanded] = [baseName(log), baseName(command)];
  if (logged !== undefined && logged === commanded) return undefined;
  const shown = shownBy(log);
  const known = SHAPE.filter(
    (fact) => shown[fact] !== undefined && model !== undefined && !model.estimated?.includes(fact),
  );
  const differs = known.length > 0 ? known.some((fact) => shown[fact] !== model?.[fact]) : logged && commanded;
  if (!differs) return undefined;
  return { logged: logged ?? "another model", commanded: commanded ?? model?.name ?? "its own model" };
}
