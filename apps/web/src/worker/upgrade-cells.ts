import { type UpgradeOutcome, type UpgradeQuestion, upgradeOutcomes } from "@rungs/formats/check/upgrade";
import type { GraphMode, Reach } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";

/** What a cell of “Before you upgrade” says. Whole plans would be slow to send to the page. */
export interface UpgradeCell extends Pick<UpgradeOutcome, "engine" | "device" | "worst" | "shares" | "likeness"> {
  /** Absent where it does not start. */
  started?: { mode: GraphMode; graphs: number; full?: Reach["full"]; unmodelled?: string };
  gained: Pick<Finding, "code" | "severity" | "title">[];
  /** The verdict is that it does not start. That can hold of a plan that starts, and be in doubt for one that does not. */
  fails: boolean;
  lost: number;
}

export function upgradeCells(question: UpgradeQuestion): UpgradeCell[] {
  return upgradeOutcomes(question).map(
    ({ engine, device, shares, likeness, plan, verdict, reach, worst, gained, lost }) => ({
      engine,
      device,
      shares,
      likeness,
      started: plan?.starts
        ? { mode: plan.mode, graphs: plan.graph_count, full: reach?.full, unmodelled: plan.unmodelled[0]?.message }
        : undefined,
      worst,
      gained: gained.map(({ code, severity, title }) => ({ code, severity, title })),
      fails: verdict.status === "fails",
      lost: lost.length,
    }),
  );
}
