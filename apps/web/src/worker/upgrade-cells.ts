import { isSameOutcome, type UpgradeTarget, upgradeGrid, upgradeOutcome } from "@rungs/planner/compare";
import type { Deployment } from "@rungs/planner/deployment";
import type { GraphMode, Reach } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";

/** What a cell of “Before you upgrade” says. Whole plans would be slow to send to the page. */
export interface UpgradeCell extends UpgradeTarget {
  /** Absent where it does not start. */
  started?: { mode: GraphMode; graphs: number; full?: Reach["full"]; unmodelled?: string };
  worst?: Pick<Finding, "severity" | "title">;
  /** What it has in common with the present deployment, whose own cell has neither. */
  shares?: "everything" | "finding";
}

export function upgradeCells(deployment: Deployment): UpgradeCell[] {
  const { releases, devices } = upgradeGrid(deployment);
  const outcomes = releases.flatMap(({ id }) =>
    devices.flatMap((device) => upgradeOutcome(deployment, { engine: id, device }) ?? []),
  );
  const now = outcomes.find(({ engine, device }) => engine === deployment.engine && device === deployment.device);
  return outcomes.map((outcome) => {
    const { engine, device, plan, reach, worst } = outcome;
    const cell: UpgradeCell = { engine, device, worst: worst && { severity: worst.severity, title: worst.title } };
    if (plan.starts) {
      const unmodelled = plan.unmodelled[0]?.message;
      cell.started = { mode: plan.mode, graphs: plan.graph_count, full: reach?.full, unmodelled };
    }
    if (now === undefined || now === outcome) return cell;
    if (isSameOutcome(outcome, now)) return { ...cell, shares: "everything" };
    return worst && worst.title === now.worst?.title ? { ...cell, shares: "finding" } : cell;
  });
}
