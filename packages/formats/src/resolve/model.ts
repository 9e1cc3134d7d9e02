import { count, type Model, publicName } from "@rungs/planner/deployment";
import { modelsOfShape, nearestModels, recogniseModel } from "@rungs/planner/models";
import type { ImportedDeployment } from "../launch/types.ts";
import type { Resolved } from "./types.ts";

export function resolveModel({ model_name, architecture, observed }: ImportedDeployment): Resolved<Model> | undefined {
  const layers = observed?.num_hidden_layers;
  const named = model_name === null ? undefined : recogniseModel(model_name, architecture);
  if (named !== undefined && (layers ?? named.num_hidden_layers) === named.num_hidden_layers) {
    if (architecture === undefined || recogniseModel(model_name ?? "") !== undefined) return { value: named };
    return { value: named, assumed: `By its name and its architecture, the model is taken to be ${named.name}.` };
  }
  if (architecture === undefined || layers === undefined) return undefined;
  const [first, ...others] = modelsOfShape(architecture, layers);
  if (first === undefined || others.some((other) => other.num_experts !== first.num_experts)) return undefined;
  const shape = `${architecture} with ${count(layers, "layer")}`;
  return { value: first, assumed: `The log shows ${shape}, so the model is taken to be ${first.name}.` };
}

export function modelQuestion({ model_name, architecture }: ImportedDeployment): string {
  const what = model_name
    ? `${publicName(model_name) || "This"} is not a model that Rungs knows`
    : "The text does not say which model this is";
  const hint = architecture === undefined ? "" : ` (the log shows ${architecture})`;
  const nearest = nearestModels(model_name ?? "", architecture).map(
    ({ name, num_hidden_layers }) => `${name} (${count(num_hidden_layers, "layer")})`,
  );
  const suggestion = nearest.length === 0 ? "" : ` Nearest: ${nearest.join(", ")}.`;
  return `${what}${hint}. Choose one of the same shape, or give its config.json.${suggestion}`;
}
