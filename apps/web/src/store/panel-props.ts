import type { Observed } from "@rungs/formats";
import type { Report } from "@rungs/formats/check";
import type { Deployment, Edit } from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import type { View } from "@rungs/planner/link";
import type { Traffic } from "@rungs/planner/traffic";

/** What a panel gets, on the page and in an embed alike. Only those that show the report or the text read the store. */
export interface PanelProps {
  plan: Plan;
  /** Of the verdict. */
  status: Report["verdict"]["status"];
  /** The pinned deployment's plan, drawn on the same axes. */
  baseline?: Plan;
  traffic?: Traffic;
  /** The start-up log of this launch, even where the command was edited since. */
  log?: Observed;
  /** The same, as far as costs can be taken or scaled from it. */
  observed?: Observed;
  /** An embed may have no panel that shows a step. */
  lacksInspector?: boolean;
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
  chooseDevice(device: Deployment["device"]): void;
  /** Edits and chooses at once, and pins `baseline`. */
  switchFrom(baseline: Deployment, edits: Edit[], choices: Partial<Pick<Deployment, "engine" | "device">>): void;
}
