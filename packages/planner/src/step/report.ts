import { inspectStep, type StartedPlan } from "../engines/index.ts";
import { findHazards } from "./hazards.ts";
import { paddingCauses, splitTokens } from "./padding.ts";
import { listPasses } from "./passes.ts";
import type { RankGroup } from "./rank-groups.ts";
import { describeLeader, describePadding } from "./sentences.ts";
import type { GroupRun, StepReport } from "./types.ts";

function sumOverRanks<Parts extends { [Key in keyof Parts]: number }>(
  runs: readonly GroupRun[],
  partsOf: (run: GroupRun) => Parts,
): Parts {
  const totals: Record<string, number> = {};
  for (const run of runs) {
    for (const [key, tokens] of Object.entries<number>(partsOf(run))) {
      totals[key] = (totals[key] ?? 0) + tokens * run.ranks.length;
    }
  }
  return totals as Parts;
}

/** Runs one rank of each group, so that 128 ranks cost no more than their few kinds. */
export function reportStep(plan: StartedPlan, groups: readonly RankGroup[]): StepReport {
  const step = inspectStep(plan, { ranks: groups.map(({ batch }) => batch) });
  if ("error" in step) return { crashes: true, error: step.error, group: step.rank, message: step.message };
  const runs = groups.flatMap((group, index): GroupRun[] => {
    const detail = step.ranks[index];
    return detail ? [{ ...group, ...detail, split: splitTokens(detail), passes: listPasses(plan, detail.result) }] : [];
  });
  const busiest = Math.max(...runs.map(({ aligned_tokens }) => aligned_tokens));
  const tokens = sumOverRanks(runs, ({ split }) => split);
  const causes = sumOverRanks(runs, (run) => paddingCauses(plan.facts, run, busiest));
  return {
    crashes: false,
    runs,
    tokens,
    causes,
    leader: describeLeader(plan, runs),
    padding: describePadding(plan, tokens.real, causes),
    hazards: findHazards(plan, runs),
  };
}
