import type { Deployment } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import type { LinkedNode } from "@rungs/planner/link";

export type Assumed = NonNullable<LinkedNode["assumed"]>;

export type Names = Record<Assumed[number], string>;

/** The names of a deployment's release, device and model, each marked where it was only assumed. */
export function markedNames({ engine, device, model }: Deployment, assumed: Assumed): Names {
  const marked = (field: keyof Names, name: string): string => (assumed.includes(field) ? `${name} (assumed)` : name);
  return {
    engine: marked("engine", findRelease(engine).label),
    device: marked("device", device),
    model: marked("model", model.name ?? model.architecture),
  };
}

/** The same for a sentence, with the release and the device as one place. */
export function namesOf(deployment: Deployment, assumed: Assumed): { model: string; place: string } {
  const { engine, device, model } = markedNames(deployment, assumed);
  return { model, place: `${engine} on ${device}` };
}
