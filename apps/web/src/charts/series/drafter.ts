import {
  type Axis,
  batchAt,
  inspectStep,
  type PaddingSummary,
  type Plan,
  type StartedPlan,
  sweepDrafter,
} from "@rungs/planner/engines";
import { type Mode, replaysGraph } from "../modes.ts";
import { type Padding, shareOf, type Tokens, type Tooth } from "./padding.ts";

/** A tooth's mean is exact up to this many batches, and taken from as many even samples beyond. */
const MEAN_SAMPLES = 256;

/** The drafter is a model, and not a look-up such as n-gram. */
export function hasPasses(plan: Plan): boolean {
  return plan.starts && plan.facts.drafter?.has_model === true;
}

function probe(plan: StartedPlan, axis: Axis, size: number): (Tokens & { mode: Mode }) | undefined {
  const batch = batchAt(axis, size);
  const detail = inspectStep(plan, { ranks: [batch] });
  const rank = "ranks" in detail ? detail.ranks[0] : undefined;
  if (!rank) return undefined;
  const total = { mode: rank.result.mode, real: rank.tokens, run: rank.result.num_tokens };
  const requests = batch.decodes + batch.prefills.length;
  const width = plan.facts.drafter?.block_width;
  const firstPass = width === undefined ? rank.tokens : requests * width;
  for (const [index, { num_tokens, passes = 1 }] of (rank.result.draft ?? []).entries()) {
    total.real += passes * (index === 0 ? firstPass : requests);
    total.run += passes * num_tokens;
  }
  return total;
}

function summarise(teeth: readonly Tooth[]): PaddingSummary | undefined {
  let worst: PaddingSummary["worst"] | undefined;
  let shares = 0;
  let batches = 0;
  for (const { from, to, mode, tokensAt } of teeth) {
    if (!replaysGraph(mode)) continue;
    const first = tokensAt(from);
    const share = shareOf(first);
    if (!worst || share > worst.share) worst = { batch: from, real_tokens: first.real, num_tokens: first.run, share };
    const length = to - from + 1;
    const stride = length / Math.min(length, MEAN_SAMPLES);
    for (let offset = stride / 2; offset < length; offset += stride) {
      shares += stride * shareOf(tokensAt(from + Math.floor(offset)));
    }
    batches += length;
  }
  return worst && { worst, mean_share: shares / batches };
}

/** The padding of the target's pass and the drafter's passes, their tokens added together. */
export function paddingWithDrafter(plan: StartedPlan, axis: Axis): Padding {
  const teeth = sweepDrafter(plan, axis).flatMap(({ from, to }): Tooth[] => {
    const first = probe(plan, axis, from);
    const last = from === to ? first : probe(plan, axis, to);
    if (!first || !last) return [];
    const between = (part: keyof Tokens, batch: number): number =>
      Math.round(first[part] + ((last[part] - first[part]) * (batch - from)) / Math.max(1, to - from));
    const tokensAt = (batch: number): Tokens => ({ real: between("real", batch), run: between("run", batch) });
    return [{ from, to, mode: first.mode, period: 1, tokensAt }];
  });
  return { teeth, summary: summarise(teeth) };
}
