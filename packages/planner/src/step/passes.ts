import type { DraftPass, RankResult, RuntimeMode, StartedPlan } from "../engines/index.ts";

/** One launch: a graph replay, or an eager forward pass. */
export interface Pass {
  /** "Target", "Draft 1", or "Draft 2–4" where one replay covers several passes. */
  label: string;
  mode: RuntimeMode;
  /** Padded as `mode`, but no graph was captured. */
  hollow: boolean;
  /** Of each pass. */
  num_tokens: number;
  /** The forward passes that it covers. */
  passes: number;
}

export function countPasses(draft: readonly DraftPass[] = []): number {
  return draft.reduce((sum, { passes = 1 }) => sum + passes, 0);
}

function launchedDraft({ facts }: StartedPlan, draft: DraftPass[]): DraftPass[] {
  const [first] = draft;
  const merged = facts.drafter?.merged_passes && first?.mode === "FULL";
  return merged ? [{ ...first, passes: countPasses(draft) }] : draft;
}

/** What a rank launches in a step, in order. Nothing for an idle rank that is not coupled. */
export function listPasses(plan: StartedPlan, { mode, num_tokens, draft = [] }: RankResult): Pass[] {
  if (num_tokens === 0) return [];
  // TorchAir compiles a size that it lacks when it first meets it.
  const hollow = (mode === "FULL" || mode === "PIECEWISE") && !plan.graphs[mode]?.includes(num_tokens);
  const draftHasGraphs = (plan.facts.drafter?.graph_count ?? 0) > 0;
  let done = 0;
  const drafts = launchedDraft(plan, draft).map(({ passes = 1, ...pass }): Pass => {
    const label = passes === 1 ? `Draft ${done + 1}` : `Draft ${done + 1}–${done + passes}`;
    done += passes;
    return { ...pass, label, passes, hollow: !draftHasGraphs && (pass.mode === "FULL" || pass.mode === "PIECEWISE") };
  });
  return [{ label: "Target", mode, hollow, num_tokens, passes: 1 }, ...drafts];
}

/** A piecewise replay counts once, though it launches a piece for each layer. */
export function countReplays(passes: readonly Pass[]): { replays: number; eager: number } {
  const replays = passes.filter(({ mode, hollow }) => mode !== "NONE" && !hollow).length;
  return { replays, eager: passes.length - replays };
}
