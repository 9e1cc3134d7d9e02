import { INPUT_LIMITS } from "../deployment/index.ts";
import { ascending, hasRung, leastCommonMultiple, roundDown, roundUp, top } from "../sizes.ts";
import { batchAt } from "./core/batches.ts";
import type { Axis, PaddingSummary, Segment, StartedPlan, Sweep } from "./core/types.ts";
import { stepperOf } from "./plan.ts";

/** The tokens that run for a batch of a segment. */
export function tokensRun(
  { tokens_per_unit, step_multiple }: Omit<Sweep, "segments">,
  segment: Segment,
  batch: number,
): number {
  return segment.size ?? roundUp(batch * tokens_per_unit, step_multiple);
}

/** The batches at which some rule's answer can change. Between two of them, one probe speaks for all. */
function turningPoints(plan: StartedPlan, axis: Axis, last: number): number[] {
  const { tokens_per_request, step_multiple, drafter, max_num_seqs, draft_slots } = plan.facts;
  const { request_widths = [], turning_batches = [], prefill_shards } = plan.facts;
  const unit = axis === "decode" ? tokens_per_request : 1;
  const padsDiffer = plan.facts.padding_can_crash ?? false;
  const ends = new Set([last]);
  const endAt = (batch: number, standsAlone = padsDiffer): void => {
    if (batch >= 1 && batch < last) ends.add(batch);
    if (standsAlone) endAt(batch - 1, false);
  };

  for (const batch of [1, max_num_seqs, max_num_seqs + 1, tokens_per_request / unit]) endAt(batch, true);
  if (axis === "decode") for (const batch of turning_batches) endAt(batch);
  const earlierTops = plan.trace.map(({ ladder }) => top(ladder));
  for (const size of new Set(plan.ladder.concat(plan.graphs.FULL ?? [], plan.prefill_sizes ?? [], earlierTops))) {
    endAt(Math.floor(size / unit));
    // The drafter's later passes have a token for each request, and some drafters add slots to their first.
    if (drafter?.has_model && axis === "decode") endAt(size);
    if (draft_slots > 0 || padsDiffer)
      endAt(axis === "decode" ? Math.floor(size / (unit + (draft_slots || 1))) : size - (draft_slots || 1));
    if (axis === "decode")
      for (const width of request_widths) for (const round of [Math.floor, Math.ceil]) endAt(round(size / width));
    if (axis === "mixed" && prefill_shards) endAt(roundDown(roundDown(size, step_multiple), 2) * prefill_shards);
    if (step_multiple > 1) endAt(Math.floor((size - (size % step_multiple)) / unit));
  }
  return ascending(ends);
}

type Range = Pick<Segment, "from" | "to">;

function rangesEndingAt(ends: readonly number[], from: number): Range[] {
  return ends.map((to, position) => ({ from: (ends[position - 1] ?? from - 1) + 1, to }));
}

function rangesOf(plan: StartedPlan, axis: Axis): Range[] {
  const last = axis === "decode" ? plan.facts.max_decodes : plan.max_num_batched_tokens;
  return rangesEndingAt(turningPoints(plan, axis, last), 1);
}

/** Some rules treat a batch that needs no alignment apart from its neighbours. Every so-manyth batch is one. */
function alignedPeriod({ facts }: StartedPlan, axis: Axis): number | undefined {
  if (axis === "mixed" && !facts.padding_can_crash) return undefined;
  const unit = axis === "decode" ? facts.tokens_per_request : 1;
  const period = leastCommonMultiple(unit, facts.step_multiple) / unit;
  return period > 1 ? period : undefined;
}

function splitAtAligned({ from, to }: Range, period: number): Range[] {
  const ends: number[] = [];
  for (let batch = roundUp(from, period); batch <= Math.min(to, INPUT_LIMITS.requests); batch += period) {
    if (batch > from) ends.push(batch - 1);
    if (batch < to) ends.push(batch);
  }
  ends.push(to);
  return rangesEndingAt(ends, from);
}

/** Ranges of the axis within which the target and each of the drafter's passes keep their mode and padded size. */
export function sweepDrafter(plan: StartedPlan, axis: Axis): Range[] {
  const period = alignedPeriod(plan, axis);
  return rangesOf(plan, axis).flatMap((whole) => (period ? splitAtAligned(whole, period) : whole));
}

/** Charts, findings, limits and costs all sweep the same plan at every keystroke. */
const SWEEPS: Record<Axis, WeakMap<StartedPlan, Sweep>> = { decode: new WeakMap(), mixed: new WeakMap() };

/** What happens to every batch size of an axis, at the cost of the ladder's length and not of the token budget. */
export function sweep(plan: StartedPlan, axis: Axis): Sweep {
  const swept = SWEEPS[axis].get(plan) ?? probeAxis(plan, axis);
  SWEEPS[axis].set(plan, swept);
  return swept;
}

function probeAxis(plan: StartedPlan, axis: Axis): Sweep {
  const scale = {
    axis,
    tokens_per_unit: axis === "decode" ? plan.facts.tokens_per_request : 1,
    step_multiple: plan.facts.step_multiple,
  };

  const step = stepperOf(plan);
  function probe(from: number, to: number): Segment {
    const detail = step([batchAt(axis, from)]);
    if ("error" in detail) return { from, to, mode: "CRASH", error: detail.error };
    const { mode, num_tokens: size } = (detail.ranks[0] as (typeof detail.ranks)[number]).result;
    if (mode === "NONE")
      return size === tokensRun(scale, { from, to, mode }, from) ? { from, to, mode } : { from, to, mode, size };
    // A graph that is compiled at its first use is in no list, and yet is there.
    const hollow = mode !== "TORCHAIR" && !hasRung(plan.graphs[mode] ?? [], size);
    return hollow ? { from, to, mode, size, hollow } : { from, to, mode, size };
  }

  const agrees = (segment: Segment, piece: Segment): boolean =>
    segment.mode === piece.mode &&
    segment.error === piece.error &&
    (segment.size === piece.size ||
      [piece.from, piece.to].every((batch) => tokensRun(scale, segment, batch) === tokensRun(scale, piece, batch)));

  const segments: Segment[] = [];
  function append(piece: Segment): void {
    const previous = segments.at(-1);
    if (previous && agrees(previous, piece)) previous.to = piece.to;
    else segments.push(piece);
  }

  const period = alignedPeriod(plan, axis);
  /** One aligned batch and its neighbour tell whether they differ anywhere in the range. */
  function alternates(whole: Segment, every: number): boolean {
    const aligned = roundUp(whole.from, every);
    return [aligned, aligned + 1].some((batch) => batch <= whole.to && !agrees(whole, probe(batch, batch)));
  }
  for (const { from, to } of rangesOf(plan, axis)) {
    const whole = probe(from, to);
    if (period && alternates(whole, period))
      for (const part of splitAtAligned(whole, period)) append(probe(part.from, part.to));
    else append(whole);
  }
  return { ...scale, segments };
}

/** The padding of the batches that run on a graph, but for those that run fewer tokens than the axis counts. */
export function paddingSummary({ segments, tokens_per_unit }: Sweep): PaddingSummary | undefined {
  let worst: PaddingSummary["worst"] | undefined;
  let [batches, shares] = [0, 0];
  for (const { from, to, mode, size } of segments) {
    if (mode === "NONE" || size === undefined || size < to * tokens_per_unit) continue;
    const shareAt = (batch: number): number => 1 - (batch * tokens_per_unit) / size;
    if (worst === undefined || shareAt(from) > worst.share)
      worst = { batch: from, real_tokens: from * tokens_per_unit, num_tokens: size, share: shareAt(from) };
    batches += to - from + 1;
    shares += (to - from + 1) * shareAt((from + to) / 2);
  }
  return worst && { worst, mean_share: shares / batches };
}
