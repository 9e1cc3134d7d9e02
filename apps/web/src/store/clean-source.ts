import { exportCommand } from "@rungs/formats/export";
import { type Deployment, type Model, modelSchema } from "@rungs/planner/deployment";
import { type Source, sourceOf } from "./document.ts";
import { understand } from "./understand.ts";

export function isSameModel(one: Model | undefined, other: Model | undefined): boolean {
  // Parsing puts the keys in one order.
  const spelled = (model: Model | undefined): string => JSON.stringify(modelSchema.safeParse(model).data);
  return spelled(one) === spelled(other);
}

/** A clean command for a deployment. Only what that text does not say becomes a choice, so editing it still works. */
export function cleanSource(deployment: Deployment): Source {
  const source = sourceOf(exportCommand(deployment));
  const { deployment: read, assumptions } = understand(source);
  const isAssumed = (field: string): boolean => assumptions.some((assumption) => assumption.field === field);
  const { engine, device, model, driver, reported_release } = deployment;
  const saysEngine = read?.engine === engine && read.reported_release === reported_release;
  const choices = {
    ...(saysEngine && (reported_release || !isAssumed("engine")) ? {} : { engine, reported_release }),
    ...(saysEngine && read.device === device && !isAssumed("device") ? {} : { device }),
    ...(isSameModel(read?.model, model) ? {} : { model }),
    driver,
  };
  return { ...source, choices };
}
