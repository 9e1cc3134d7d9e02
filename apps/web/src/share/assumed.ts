import type { Deployment } from "@rungs/planner/deployment";
import { findRelease } from "@rungs/planner/engines";
import type { LinkedNode } from "@rungs/planner/link";

export type Assumed = NonNullable<LinkedNode["assumed"]>;

/** The names of a deployment's model, and of its release and device, each marked where it was only assumed. */
export function namesOf({ engine, device, model }: Deployment, assumed: Assumed): { model: string; place: string } {
  const mark = (field: Assumed[number]): string => (assumed.includes(field) ? " (assumed)" : "");
  return {
    model: `${model.name ?? model.architecture}${mark("model")}`,
    place: `${findRelease(engine).label}${mark("engine")} on ${device}${mark("device")}`,
  };
}
