import type { Deployment, Device } from "../deployment/index.ts";
import { devicesToCompare } from "../devices/index.ts";
import { familyOf, RELEASES, type ReleaseInfo, toSuccessor } from "../engines/index.ts";

export type UpgradeTarget = Pick<Deployment, "engine" | "device">;

export interface UpgradeGrid {
  releases: ReleaseInfo[];
  devices: readonly Device[];
  /** For a family that upstream gave up: the newest release of its successor, on the same device. */
  equivalent?: UpgradeTarget;
}

/** Where the command can go. A family that has to be switched on is listed only for its own commands. */
export function upgradeGrid({ engine, device }: UpgradeTarget): UpgradeGrid {
  const { id: own, successor } = familyOf(engine);
  const releases = RELEASES.filter(({ family }) => family === own || family === successor?.id);
  const newest = releases.find(({ family }) => family === successor?.id);
  return { releases, devices: devicesToCompare(device), ...(newest && { equivalent: { engine: newest.id, device } }) };
}

/** The same command on another release and device, or nothing where that is not in its grid. */
export function moveTo(deployment: Deployment, { engine, device }: UpgradeTarget): Deployment | undefined {
  const release = upgradeGrid(deployment).releases.find(({ id }) => id === engine);
  if (!release?.devices.includes(device)) return undefined;
  // A log speaks only of the server that wrote it.
  if (deployment.logged) return moveTo({ ...deployment, logged: undefined }, { engine, device });
  if (engine === deployment.engine) return { ...deployment, device };
  const leavesFamily = release.family !== familyOf(deployment.engine).id;
  const { reported_release: _standsIn, ...moved } = leavesFamily ? toSuccessor(deployment) : deployment;
  return { ...moved, engine, device };
}
