import { exportNodes } from "@rungs/formats/export";
import { type Model, modelSchema } from "@rungs/planner/deployment";
import { linkedNodes, type RungsDocument } from "@rungs/planner/link";
import { type Source, sourceOf } from "./document.ts";
import { understand } from "./understand.ts";

export function isSameModel(one: Model | undefined, other: Model | undefined): boolean {
  // Parsing puts the keys in one order.
  const spelled = (model: Model | undefined): string => JSON.stringify(modelSchema.safeParse(model).data);
  return spelled(one) === spelled(other);
}

/** A clean command for each node. Only what that text does not say becomes a choice, so editing it still works. */
export function cleanSource(linked: RungsDocument): Source {
  const { deployment, assumed = [], position = 0 } = linked;
  const source = { ...sourceOf(exportNodes(linkedNodes(linked))), launch: position };
  const { deployment: read, assumptions } = understand(source);
  const isLost = (field: "engine" | "device"): boolean =>
    !assumed.includes(field) && assumptions.some((assumption) => assumption.field === field);
  const { engine, device, model, driver, reported_release } = deployment;
  const saysEngine = read?.engine === engine && read.reported_release === reported_release;
  const choices = {
    ...(saysEngine && (reported_release || !isLost("engine")) ? {} : { engine, reported_release }),
    ...(saysEngine && read.device === device && !isLost("device") ? {} : { device }),
    ...(isSameModel(read?.model, model) ? {} : { model }),
    driver,
  };
  return { ...source, choices };
}
