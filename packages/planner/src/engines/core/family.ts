import { type Deployment, OPTION_PATHS, OPTIONS, type OptionPath } from "../../deployment/index.ts";
import type { CaptureCost } from "./capture-cost.ts";
import type { Detector, FindingDefinition } from "./finding.ts";
import type { DeviceLimit, TokenMark } from "./limit.ts";
import type { Release } from "./release.ts";
import type { Plan, ReleaseInfo, StartedPlan } from "./types.ts";

/** One way of running graphs, with all that the rest of Rungs needs to know of it. */
export interface Family {
  id: ReleaseInfo["family"];
  label: string;
  /** What its graphs are called. */
  graphs: string;
  /** Where its limits depend on the driver: how to find one's own. */
  driverHelp?: string;
  /** Newest first, and builds named by a commit last. */
  releases: readonly Release[];
  /** The options that its rules read. */
  options: ReadonlySet<OptionPath>;
  /** The address of an upstream file at a release. */
  sourceUrl(file: string, refs: Release["refs"]): string;
  /** The findings that it defines. It can also raise those of a family whose rules it lists. */
  findings: readonly FindingDefinition[];
  /** Those that can find an error, and those that can find anything less. */
  detectors: { errors: readonly Detector[]; lesser: readonly Detector[] };
  limits(plan: Plan): (DeviceLimit | undefined)[];
  tokenMarks?(plan: StartedPlan, limits: readonly DeviceLimit[]): TokenMark[];
  captureCost(plan: StartedPlan): CaptureCost;
  /** For a family that a command must switch on: the option that does, and the one that holds all its settings. */
  switch?: { on: OptionPath; settings: string };
  /** For a family that upstream gave up: the one that took its place, and the nearest deployment on its newest release. */
  successor?: { id: Family["id"]; convert(old: Plan, planAnew: (edited: Deployment) => Plan): Deployment };
}

export function defineFamily(family: Omit<Family, "options">): Family {
  return { ...family, options: new Set(OPTION_PATHS.filter((path) => OPTIONS[path].families.includes(family.id))) };
}
