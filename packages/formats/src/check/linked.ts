import { type Model, modelSchema } from "@rungs/planner/deployment";
import type { LinkedNode } from "@rungs/planner/link";
import type { ImportedDeployment } from "../launch/types.ts";
import { resolveLaunch } from "../resolve/resolve-launch.ts";
import type { Choices } from "../resolve/types.ts";
import { isPartial } from "./judge.ts";
import type { Report } from "./types.ts";

function isSameModel(one: Model | undefined, other: Model | undefined): boolean {
  // Parsing puts the keys in one order.
  const spelled = (model: Model | undefined): string => JSON.stringify(modelSchema.safeParse(model).data);
  return spelled(one) === spelled(other);
}

type Unsaid = Record<"engine" | "device" | "model", boolean>;

const unsaidOf = new WeakMap<LinkedNode, Unsaid>();

/** The fields that a link's own command does not give back as the link has them. */
function findUnsaid(node: LinkedNode, first: ImportedDeployment): Unsaid {
  const { deployment: read, assumptions } = resolveLaunch(first);
  const isLost = (field: keyof Unsaid): boolean =>
    !node.assumed?.includes(field) && assumptions.some((assumption) => assumption.field === field);
  const { engine, device, model, reported_release } = node.deployment;
  // A release that only had a stand-in when the link was made may be modelled by now.
  const isModelledNow =
    reported_release !== undefined &&
    read?.reported_release === undefined &&
    first.engine?.release === reported_release;
  const saysEngine = isModelledNow || (read?.engine === engine && read.reported_release === reported_release);
  return {
    engine: !saysEngine || (!reported_release && isLost("engine")),
    device: read?.device !== device || isLost("device"),
    model: !isSameModel(read?.model, model) || isLost("model"),
  };
}

/** What a link knows and its command cannot say. Each fact holds until the words that stand for it are edited. */
export function linkedChoices(node: LinkedNode, first: ImportedDeployment, now: ImportedDeployment): Choices {
  const unsaid = unsaidOf.get(node) ?? findUnsaid(node, first);
  unsaidOf.set(node, unsaid);
  const isKept = (key: keyof ImportedDeployment): boolean => JSON.stringify(first[key]) === JSON.stringify(now[key]);
  const { engine, device, model, driver, reported_release, entrypoint } = node.deployment;
  return {
    ...(unsaid.engine && isKept("engine") && { engine, reported_release }),
    ...(unsaid.device && isKept("engine") && isKept("device") && { device }),
    ...(unsaid.model && isKept("model_name") && { model }),
    driver,
    entrypoint,
  };
}

/** A launch as a link holds it. One whose verdict needs an answer first has no node. */
export function linkedNodeOf(report: Report): LinkedNode | undefined {
  const { deployment, plan, assumptions, observed, refusal, launch } = report;
  if (!deployment || (!plan && refusal === undefined)) return undefined;
  const assumed = assumptions.map(({ field }) => field);
  return {
    deployment,
    assumed,
    label: launch.label,
    group: launch.group,
    observed,
    ...(!plan && { refused: true }),
    ...(isPartial(report) && { partial: true }),
  };
}
