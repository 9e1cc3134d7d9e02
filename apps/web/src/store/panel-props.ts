import type { Observed } from "@rungs/formats";
import type { Deployment, Edit } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";

/** All that a panel gets. Panels do not read the document store, so the page and an embed can both show them. */
export interface PanelProps {
  plan: Plan;
  /** The pinned deployment's plan, drawn on the same axes. */
  baseline?: Plan;
  traffic?: Traffic;
  /** From the operator's start-up log. */
  observed?: Observed;
  view: View;
  onView(change: View): void;
  /** Absent where the panel is read-only. Each call is one step of undo. */
  actions?: PanelActions;
}

export interface PanelActions {
  /** Writes the edits into the operator's own text, for each node of the group that they suit. A summary is confirmed. */
  edit(edits: Edit[], summary?: string): void;
  setTraffic(traffic: Traffic | undefined): void;
  setBaseline(baseline: Deployment | undefined): void;
  /** Changes what the text does not hold. */
  choose(choices: Partial<Pick<Deployment, "engine" | "device" | "driver">>): void;
  /** Edits and chooses at once, and pins `baseline`. */
  switchFrom(baseline: Deployment, edits: Edit[], choices: Partial<Pick<Deployment, "engine" | "device">>): void;
}
