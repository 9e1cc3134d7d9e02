import { DEVICES, type Deployment, type Device } from "../deployment/index.ts";
import {
  decodeReach,
  findRelease,
  type Plan,
  plan,
  RELEASES,
  type Reach,
  type ReleaseInfo,
  toAclGraph,
} from "../engines/index.ts";
import { type Finding, worstFinding } from "../findings/index.ts";

export type UpgradeTarget = Pick<Deployment, "engine" | "device">;

export interface UpgradeGrid {
  releases: ReleaseInfo[];
  devices: readonly Device[];
  /** For TorchAir, which later releases lack: the newest ACL graph release, on the same device. */
  equivalent?: UpgradeTarget;
}

export interface UpgradeOutcome extends UpgradeTarget {
  plan: Plan;
  /** Absent where it does not start. */
  reach?: Reach;
  /** The worst error or warning, without its fix. */
  worst?: Finding;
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
  return { releases, devices: DEVICES[platform], ...(newest && { equivalent: { engine: newest.id, device } }) };
}

/** The same command on another release and device, or nothing where that is not in its grid. */
export function moveTo(deployment: Deployment, { engine, device }: UpgradeTarget): Deployment | undefined {
  const release = upgradeGrid(deployment).releases.find(({ id }) => id === engine);
  if (!release?.devices.includes(device)) return undefined;
  if (engine === deployment.engine) return { ...deployment, device };
  const leavesTorchAir = usesTorchAir(deployment.engine) && !usesTorchAir(engine);
  const { reported_release: _standsIn, ...moved } = leavesTorchAir ? toAclGraph(deployment) : deployment;
  return { ...moved, engine, device };
}

/** One cell of the grid. */
export function upgradeOutcome(deployment: Deployment, target: UpgradeTarget): UpgradeOutcome | undefined {
  const moved = moveTo(deployment, target);
  if (!moved) return undefined;
  const planned = plan(moved);
  const finding = worstFinding(planned);
  const worst = finding?.severity === "note" ? undefined : finding;
  return { ...target, plan: planned, reach: planned.starts ? decodeReach(planned) : undefined, worst };
}

/** Whether two cells would read the same, and capture the same sizes. */
export function isSameOutcome(first: UpgradeOutcome, second: UpgradeOutcome): boolean {
  const summary = ({ plan: planned, reach, worst }: UpgradeOutcome): string =>
    JSON.stringify([
      planned.starts && [planned.mode, planned.graph_count, planned.graphs],
      reach,
      worst?.severity,
      worst?.title,
    ]);
  return summary(first) === summary(second);
}
