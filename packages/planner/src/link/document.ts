import type { Deployment, Observed } from "../deployment/index.ts";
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

export const ASSUMABLE = ["engine", "device", "model"] as const;

/** One launch of a paste. */
export interface LinkedNode {
  deployment: Deployment;
  /** What neither the text nor the operator said. */
  assumed?: (typeof ASSUMABLE)[number][];
  /** Its role, such as "decode, rank 2". A name that the operator gave is left out. */
  label?: string;
  /** Nodes with the same number are one data-parallel group. */
  group?: number;
  /** What its start-up log showed. */
  observed?: Observed;
  /** The engine's parser refuses the command, for words that a link does not hold. */
  refused?: true;
  /** The server gets options that its text did not show. */
  partial?: true;
}

/** What a link holds: the node shown, and what is around it. */
export interface RungsDocument extends LinkedNode {
  /** The paste's other launches, in order, and how many of them come before the one shown. */
  others?: LinkedNode[];
  position?: number;
  baseline?: Deployment;
  traffic?: Traffic;
  view?: View;
}
