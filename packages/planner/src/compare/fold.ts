import { findRelease, type ReleaseInfo } from "../engines/index.ts";
import { versionOf } from "../engines/releases.ts";
import type { UpgradeTarget } from "./upgrade.ts";

/** Neighbouring releases that behave alike. */
export interface ReleaseRow {
  /** The one that stands for the row: the operator's own, or else the newest. */
  shown: ReleaseInfo;
  /** Newest first. */
  releases: ReleaseInfo[];
  label: string;
}

function labelOf(releases: readonly ReleaseInfo[]): string {
  const [newest, oldest] = [releases[0], releases.at(-1)];
  if (!newest || !oldest || newest === oldest) return newest?.label ?? "";
  return `${oldest.label} ${releases.length === 2 ? "and" : "to"} ${versionOf(newest)}`;
}

/** The rows of “Before you upgrade”. Of cells with the same `likeness`, one says all. */
export function releaseRows(cells: readonly (UpgradeTarget & { likeness: string })[], own: string): ReleaseRow[] {
  const runs: { likeness: string; releases: [ReleaseInfo, ...ReleaseInfo[]] }[] = [];
  for (const engine of new Set([...cells.map((cell) => cell.engine), own])) {
    const release = findRelease(engine);
    const row = cells.filter((cell) => cell.engine === engine).map(({ device, likeness }) => [device, likeness]);
    const likeness = JSON.stringify([release.family, release.purpose, row]);
    const last = runs.at(-1);
    if (last?.likeness === likeness) last.releases.push(release);
    else runs.push({ likeness, releases: [release] });
  }
  return runs.map(({ releases }) => ({
    shown: releases.find(({ id }) => id === own) ?? releases[0],
    releases,
    label: labelOf(releases),
  }));
}
