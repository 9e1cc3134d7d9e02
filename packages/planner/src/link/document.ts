import type { Deployment } from "../deployment/index.ts";
import type { Axis, Step } from "../engines/index.ts";
import type { Traffic } from "../traffic/types.ts";

export const TABS = ["why", "step", "traffic", "compare"] as const;

export interface View {
  axis?: Axis;
  scale?: "linear" | "log";
  tab?: (typeof TABS)[number];
  /** The padding chart includes the drafter's passes. */
  drafter?: boolean;
  /** The step inspector's batches. */
  step?: Step;
  /** The cell of "Before you upgrade" that is open. */
  upgrade?: Pick<Deployment, "engine" | "device">;
}

/** What a link holds. */
export interface RungsDocument {
  deployment: Deployment;
  baseline?: Deployment;
  traffic?: Traffic;
  view?: View;
}
