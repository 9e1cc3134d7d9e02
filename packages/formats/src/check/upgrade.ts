import {
  changedFindings,
  type FindingChanges,
  moveTo,
  type Side,
  sideFrom,
  type UpgradeTarget,
  upgradeGrid,
} from "@rungs/planner/compare";
import type { Deployment } from "@rungs/planner/deployment";
import { decodeReach, type Reach } from "@rungs/planner/engines";
import { NO_CANDIDATES } from "./candidates.ts";
import { type Evidence, judge } from "./judge.ts";
import { findingsOfGroup, findingsWithoutFixes, planIfValid } from "./planned.ts";
import type { Judgement, Report } from "./types.ts";

/** What “Before you upgrade” needs of a report. It is plain data, for a worker. */
export interface UpgradeQuestion extends Pick<Evidence, "candidates" | "problems"> {
  deployment: Deployment;
  /** Each different node of its data-parallel group. */
  group: Deployment[];
  /** Why a release's parser refuses the command, by engine. */
  refusals: Record<string, string | undefined>;
}

/** One cell of the grid. Its findings are gained and lost against the present deployment. */
export interface UpgradeOutcome
  extends UpgradeTarget,
    FindingChanges,
    Pick<Side, "worst">,
    Pick<Judgement, "plan" | "verdict"> {
  /** Absent where it does not start. */
  reach?: Reach;
  /** What it has in common with the present deployment. Nothing, where a finding is gained or lost. */
  shares?: "everything" | "finding";
  /** Equal for cells that behave alike. */
  likeness: string;
}

export function upgradeQuestion(
  { launch, candidates, group }: Pick<Report, "launch" | "candidates" | "group">,
  deployment: Deployment,
): UpgradeQuestion {
  const others = upgradeGrid(deployment).releases.filter(({ id }) => id !== deployment.engine);
  const refusals = Object.fromEntries(others.map(({ id, vllm_version }) => [id, launch.refusalBy?.(vllm_version)]));
  // Nodes that are alike have one plan.
  const nodes = [...new Set(group)].map((node) => node.deployment);
  return { deployment, group: nodes, refusals, candidates, problems: launch.imported.problems };
}

type Cell = Pick<UpgradeOutcome, "plan" | "verdict" | "reach" | "worst"> & { side: Side };

function cellOf(deployment: Deployment, { group, refusals, candidates, problems }: UpgradeQuestion): Cell {
  const nodes = group.length > 1 ? group.flatMap((node) => moveTo(node, deployment) ?? []) : [];
  const ofGroup = findingsOfGroup(nodes.flatMap((node) => planIfValid(node) ?? []));
  const evidence: Evidence = {
    deployment,
    refusal: refusals[deployment.engine],
    candidates: { ...NO_CANDIDATES, model: candidates.model },
    problems,
    assumptions: [],
    questions: [],
    remarks: [],
  };
  const { plan, verdict, findings } = judge(evidence, ofGroup, findingsWithoutFixes);
  const side = sideFrom(plan?.starts === true, findings, () => judge(evidence, ofGroup).findings);
  return { plan, verdict, reach: plan?.starts ? decodeReach(plan) : undefined, worst: side.worst, side };
}

export function graphsOf({ plan, reach }: Pick<Cell, "plan" | "reach">): string {
  return JSON.stringify([
    plan?.starts && [plan.mode, plan.graph_count, plan.graphs, plan.runner, plan.attention_backend],
    reach,
  ]);
}

function inCommon(first: Cell, second: Cell): UpgradeOutcome["shares"] {
  if (first.worst?.title !== second.worst?.title) return undefined;
  if (graphsOf(first) === graphsOf(second)) return "everything";
  return first.worst && "finding";
}

/** A refusal names its release, and would keep each in a row of its own. */
function likenessOf({ code, title }: NonNullable<Side["worst"]>): string[] {
  return code === "command-rejected" ? [code] : [code, title];
}

/** Every cell of the grid that its release supports. */
export function upgradeOutcomes(question: UpgradeQuestion): UpgradeOutcome[] {
  const { deployment } = question;
  const { releases, devices } = upgradeGrid(deployment);
  const now = cellOf(deployment, question);
  const targets = releases.flatMap(({ id }) => devices.map((device) => ({ engine: id, device })));
  return targets.flatMap((target): UpgradeOutcome | [] => {
    const moved = moveTo(deployment, target);
    if (!moved) return [];
    const stays = target.engine === deployment.engine && target.device === deployment.device;
    const cell = stays ? now : cellOf(moved, question);
    const { side, ...told } = cell;
    const { gained, lost } = changedFindings(now.side, side);
    const shares = !stays && gained.length + lost.length === 0 ? inCommon(cell, now) : undefined;
    const changes = [gained, lost].map((findings) => findings.map(likenessOf));
    const caveats = cell.plan?.unmodelled.map(({ subject }) => subject);
    const likeness = JSON.stringify([graphsOf(cell), cell.worst && likenessOf(cell.worst), changes, caveats]);
    return { ...target, ...told, gained, lost, shares, likeness };
  });
}
