import { count } from "../deployment/index.ts";
import type { StartedPlan } from "../engines/index.ts";
import { countPasses } from "./passes.ts";
import { capitalise, ranksDo } from "./rank-words.ts";
import type { GroupRun, Hazard } from "./types.ts";

/** "Rank 0 uses ALLTOALL, while ranks 1–3 use MC2", or nothing where all do the same. */
function contrast(runs: readonly GroupRun[], verb: string, describe: (run: GroupRun) => string): string | undefined {
  const described = runs.map(describe);
  const [first, second] = [...new Set(described)].map((what) => {
    const alike = runs.filter((_, index) => described[index] === what);
    return `${ranksDo(alike, verb)} ${what}`;
  });
  return first && second && `${capitalise(first)}, while ${second}`;
}

function splitCollectives(runs: readonly GroupRun[]): Hazard | undefined {
  const difference = contrast(runs, "use", ({ result }) => result.moe_comm ?? "");
  if (!difference) return undefined;
  const message = `${difference}. They wait in different collectives, so expect a hang.`;
  return { code: "moe-comm-split", message };
}

function unequalPasses(runs: readonly GroupRun[]): Hazard | undefined {
  const difference = contrast(runs, "make", ({ result }) =>
    count(countPasses(result.draft), "drafter pass", "drafter passes"),
  );
  if (!difference) return undefined;
  const message = `${difference}. The drafter's experts span the ranks, so its collectives no longer pair up: expect a hang.`;
  return { code: "draft-passes-differ", message };
}

/** Ranks that are all eager may keep their own counts. A rank in a graph takes every rank to have its count. */
function unequalCounts(runs: readonly GroupRun[]): Hazard | undefined {
  const passOf = (run: GroupRun, index: number): GroupRun["passes"][number] | undefined => run.passes[index];
  for (const [index, { label }] of runs[0]?.passes.entries() ?? []) {
    if (index === 0 || runs.every((run) => passOf(run, index)?.mode === "NONE")) continue;
    const difference = contrast(runs, "run", (run) => count(passOf(run, index)?.num_tokens ?? 0, "token"));
    if (!difference) continue;
    const message = `${difference} in ${label.toLowerCase()}. They enter one collective with different counts, so a hang or a crash is likely.`;
    return { code: "draft-dp-disagree", message };
  }
  return undefined;
}

export function findHazards({ facts, deployment }: StartedPlan, runs: readonly GroupRun[]): Hazard[] {
  if (!facts.coupled || deployment.model.num_experts === 0) return [];
  const draftsWithExperts = facts.drafter?.is_part_of_target;
  const draftsTogether = facts.exchanges && (draftsWithExperts || !facts.drafter?.exchanges_for_experts);
  const passes = draftsWithExperts ? unequalPasses(runs) : undefined;
  const counts = draftsTogether && !passes ? unequalCounts(runs) : undefined;
  return [splitCollectives(runs), passes, counts].filter((hazard) => hazard !== undefined);
}
