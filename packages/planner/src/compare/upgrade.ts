import type { Deployment, Device } from "../deployment/index.ts";
import { devicesToCompare } from "../devices/index.ts";
import { findRelease, RELEASES, type ReleaseInfo, toSuccessor } from "../engines/index.ts";

export type UpgradeTarget = Pick<Deployment, "engine" | "device">;

export interface UpgradeGrid {
  releases: ReleaseInfo[];
  devices: readonly Device[];
  /** For TorchAir, which later releases lack: the newest ACL graph release, on the same device. */
  equivalent?: UpgradeTarget;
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
  // A log speaks only of the server that wrote it.
  if (deployment.logged) return moveTo({ ...deployment, logged: undefined }, { engine, device });
  if (engine === deployment.engine) return { ...deployment, device };
  const leavesTorchAir = usesTorchAir(deployment.engine) && !usesTorchAir(engine);
  const { reported_release: _standsIn, ...moved } = leavesTorchAir ? toSuccessor(deployment) : deployment;
  return { ...moved, engine, device };
}
