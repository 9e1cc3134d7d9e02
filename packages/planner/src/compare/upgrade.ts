import type { Deployment, Device } from "../deployment/index.ts";
import { devicesToCompare } from "../devices/index.ts";
import {
  decodeReach,
  findRelease,
  type Plan,
  plan,
  RELEASES,
  type Reach,
  type ReleaseInfo,
  toSuccessor,
} from "../engines/index.ts";
import { changedFindings, type FindingChanges, type Side, sideOf } from "./findings.ts";

export type UpgradeTarget = Pick<Deployment, "engine" | "device">;

export interface UpgradeGrid {
  releases: ReleaseInfo[];
  devices: readonly Device[];
  /** For TorchAir, which later releases lack: the newest ACL graph release, on the same device. */
  equivalent?: UpgradeTarget;
}

/** One cell of the grid. Its findings are gained and lost against the present deployment. */
export interface UpgradeOutcome extends UpgradeTarget, FindingChanges, Pick<Side, "worst"> {
  plan: Plan;
  /** Absent where it does not start. */
  reach?: Reach;
  /** What it has in common with the present deployment. Nothing, where a finding is gained or lost. */
  shares?: "everything" | "finding";
}

function usesTorchAir(engine: string): boolean {
  return findRelease(engine).family === "ascend-torchair";
}

/** Where the command can go. TorchAir has to be switched on, so its releases are listed only for its own commands. */
export function upgradeGrid({ engine, device }: UpgradeTarget): UpgradeGrid {
  const { platform } = findRelease(engine);
  const torchAir = usesTorchAir(engine);
  const releases = RELEASES.filter(
    ({ id, ...release }) => release.platform === platform && (torchAir || !usesTorchAir(id)),
  );
  const newest = torchAir ? releases.find(({ id }) => !usesTorchAir(id)) : undefined;
  return { releases, devices: devicesToCompare(device), ...(newest && { equivalent: { engine: newest.id, device } }) };
}

/** The same command on another release and device, or nothing where that is not in its grid. */
export function moveTo(deployment: Deployment, { engine, device }: UpgradeTarget): Deployment | undefined {
  const release = upgradeGrid(deployment).releases.find(({ id }) => id === engine);
  if (!release?.devices.includes(device)) return undefined;
  if (engine === deployment.engine) return { ...deployment, device };
  const leavesTorchAir = usesTorchAir(deployment.engine) && !usesTorchAir(engine);
  const { reported_release: _standsIn, ...moved } = leavesTorchAir ? toSuccessor(deployment) : deployment;
  return { ...moved, engine, device };
}

type Gist = Pick<UpgradeOutcome, "plan" | "reach" | "worst">;

function gistOf({ plan: planned, worst }: Side): Gist {
  return { plan: planned, reach: planned.starts ? decodeReach(planned) : undefined, worst };
}

function inCommon(first: Gist, second: Gist): UpgradeOutcome["shares"] {
  if (first.worst?.title !== second.worst?.title) return undefined;
  const graphs = ({ plan: planned, reach }: Gist): string =>
    JSON.stringify([planned.starts && [planned.mode, planned.graph_count, planned.graphs], reach]);
  if (graphs(first) === graphs(second)) return "everything";
  return first.worst && "finding";
}

/** Every cell of the grid that its release supports. */
export function upgradeOutcomes(deployment: Deployment): UpgradeOutcome[] {
  const { releases, devices } = upgradeGrid(deployment);
  const present = sideOf(plan(deployment));
  const now = gistOf(present);
  const targets = releases.flatMap(({ id }) => devices.map((device) => ({ engine: id, device })));
  return targets.flatMap((target): UpgradeOutcome | [] => {
    const stays = target.engine === deployment.engine && target.device === deployment.device;
    if (stays) return { ...target, ...now, gained: [], lost: [] };
    const moved = moveTo(deployment, target);
    if (!moved) return [];
    const side = sideOf(plan(moved));
    const gist = gistOf(side);
    const { gained, lost } = changedFindings(present, side);
    const shares = gained.length + lost.length === 0 ? inCommon(gist, now) : undefined;
    return { ...target, ...gist, gained, lost, shares };
  });
}
