import { type Model, modelSchema } from "@rungs/planner/deployment";
import type { LinkedNode } from "@rungs/planner/link";
import type { ImportedDeployment } from "../launch/types.ts";
import { resolveLaunch } from "../resolve/resolve-launch.ts";
import type { Choices } from "../resolve/types.ts";
import type { Report } from "./types.ts";

export function isSameModel(one: Model | undefined, other: Model | undefined): boolean {
  // Parsing puts the keys in one order.
  const spelled = (model: Model | undefined): string => JSON.stringify(modelSchema.safeParse(model).data);
  return spelled(one) === spelled(other);
}

/** What a link knows and its command cannot say. Each fact holds until the words that stand for it are edited. */
export function linkedChoices(node: LinkedNode, first: ImportedDeployment, now: ImportedDeployment): Choices {
  const { deployment: read, assumptions } = resolveLaunch(first);
  const isLost = (field: "engine" | "device" | "model"): boolean =>
    !node.assumed?.includes(field) && assumptions.some((assumption) => assumption.field === field);
  const isKept = (key: keyof ImportedDeployment): boolean => JSON.stringify(first[key]) === JSON.stringify(now[key]);
  const { engine, device, model, driver, reported_release, entrypoint } = node.deployment;
  const saysEngine = read?.engine === engine && read.reported_release === reported_release;
  return {
    ...(isKept("engine") && (!saysEngine || (!reported_release && isLost("engine"))) && { engine, reported_release }),
    ...(isKept("engine") && isKept("device") && (read?.device !== device || isLost("device")) && { device }),
    ...(isKept("model_name") && (!isSameModel(read?.model, model) || isLost("model")) && { model }),
    driver,
    entrypoint,
  };
}

/** A launch as a link holds it. One whose verdict needs an answer first has no node. */
export function linkedNodeOf(report: Report): LinkedNode | undefined {
  const { deployment, plan, assumptions, observed, refusal, launch } = report;
  if (!deployment || (!plan && refusal === undefined)) return undefined;
  const assumed = assumptions.map(({ field }) => field);
  return { deployment, assumed, label: launch.label, group: launch.group, observed, ...(!plan && { refused: true }) };
}
