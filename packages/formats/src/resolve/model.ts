import type { Clues, Identity } from "@rungs/planner/catalogue";
import { givenValue, type Model, publicName } from "@rungs/planner/deployment";
import { MODELS, recogniseModel } from "@rungs/planner/models";
import type { ImportedDeployment } from "../launch/types.ts";
import { onDemand } from "../text/on-demand.ts";
import type { Resolved } from "./types.ts";

const catalogue = onDemand(() => import("@rungs/planner/catalogue"));

/** Facts that were stated for a model of another name are not this one's. */
function statedFacts({ shape, model_name }: ImportedDeployment): Model | undefined {
  if (typeof shape !== "object") return undefined;
  return [undefined, publicName(model_name ?? "")].includes(shape.name) || model_name === null ? shape : undefined;
}

function nameOf({ shape, model_name }: ImportedDeployment): string | null {
  return typeof shape === "string" ? shape : model_name;
}

const ANSWERS_KEPT = 1024;

/** Searching the catalogue costs more than a plan, and most keystrokes leave the name as it is. */
function remembering<Question, Answer>(search: (question: Question) => Answer): typeof search {
  const answers = new Map<string, Answer>();
  return (question) => {
    const key = JSON.stringify(question);
    if (answers.size > ANSWERS_KEPT) answers.clear();
    if (!answers.has(key)) answers.set(key, search(question));
    return answers.get(key) as Answer;
  };
}

const recognise = remembering(recogniseModel);

function commonModel(imported: ImportedDeployment): Model | undefined {
  const { architecture, observed } = imported;
  const model_name = nameOf(imported);
  const model = model_name === null ? undefined : recognise(model_name);
  const agrees = (architecture ?? model?.architecture) === model?.architecture;
  return agrees && (observed?.num_hidden_layers ?? model?.num_hidden_layers) === model?.num_hidden_layers
    ? model
    : undefined;
}

/** Throws `ParserLoading` until the whole catalogue is there, where a launch needs more than the common models. */
export function awaitCatalogue(launches: readonly ImportedDeployment[]): void {
  if (!launches.every(commonModel)) catalogue();
}

function whatIsAssumed({ model, match, kinds }: Identity): string | undefined {
  const { name = "The model", architecture, estimated = [] } = model;
  const taken = kinds[0] ? ` It is taken to be ${kinds[0].label}.` : "";
  const advice = "Give its config.json to be exact.";
  if (estimated.includes("architecture")) {
    const what = model.name ? `Rungs does not know ${name}.` : "The text does not say which model this is.";
    return `${what}${taken} ${advice}`;
  }
  if (match?.likeness === "fine-tune") return `By its name, ${name} is taken to have the shape of ${match.name}.`;
  if (match && match.likeness !== "same")
    return `By its name, ${name} is taken to be a ${architecture}, as ${match.name} is. Its sizes are estimates. ${advice}`;
  const isShapeKnown = estimated.every((fact) => fact === "max_position_embeddings");
  return isShapeKnown ? undefined : `${name} is a ${architecture}, and its sizes are estimates.${taken} ${advice}`;
}

/** A context length that is only estimated, or that a local copy's config may have raised, yields to the command's. */
function withContext(model: Model, imported: ImportedDeployment): Model {
  const asked = givenValue(imported, "max_model_len");
  if (typeof asked !== "number" || asked <= model.max_position_embeddings) return model;
  const isPublished =
    /^[\w-]+\/[\w.-]+$/.test(imported.model_name ?? "") && MODELS.some(({ name }) => name === model.name);
  const estimated = [...new Set([...(model.estimated ?? []), "max_position_embeddings" as const])];
  return isPublished ? model : { ...model, max_position_embeddings: asked, estimated };
}

const identify = remembering((clues: Clues): Identity => catalogue().identifyModel(clues));

export function resolveModel(imported: ImportedDeployment): Resolved<Model> {
  const stated = statedFacts(imported);
  if (stated) return { value: stated };
  const common = commonModel(imported);
  if (common) return { value: withContext(common, imported) };
  const identity = identify({
    name: nameOf(imported) ?? undefined,
    architecture: imported.architecture,
    layers: imported.observed?.num_hidden_layers,
    hasExperts: givenValue(imported, "enable_expert_parallel") === true,
  });
  return {
    value: withContext(identity.model, imported),
    assumed: whatIsAssumed(identity),
    candidates: identity.kinds.map(({ label, example, model }) => ({
      label,
      value: example,
      choice: { model: withContext(model, imported) },
    })),
  };
}
