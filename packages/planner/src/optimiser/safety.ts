import {
  type Batch,
  type DeviceLimit,
  deviceLimits,
  runStep,
  type Segment,
  type StartedPlan,
  type Step,
  sweep,
} from "../engines/index.ts";

/** Tells whether another ladder for the same deployment is free of crashes that the present one lacks. */
export interface Safety {
  /** Wherever its sizes lie, however many they are. */
  ofSizes(other: StartedPlan): boolean;
  /** With the streams that its graphs hold too. */
  ofLadder(other: StartedPlan): boolean;
}

const IDLE: Batch = { decodes: 0, prefills: [] };

function crashingBatches(started: StartedPlan): Segment[][] {
  const axes = ["decode", "mixed"] as const;
  return axes.map((axis) => sweep(started, axis).segments.filter(({ mode }) => mode === "CRASH"));
}

function isCovered({ from, to }: Segment, known: readonly Segment[]): boolean {
  let next = from;
  for (const segment of known) if (segment.from <= next && next <= segment.to) next = segment.to + 1;
  return next > to;
}

/** What a sweep never tries: requests without their draft, and ranks with unequal batches. */
function unevenSteps({ ladder, facts }: StartedPlan): Step[] {
  const [bottom = 1] = ladder;
  const overBottom = Math.min(facts.max_num_seqs, Math.floor(bottom / facts.tokens_per_request) + 1);
  const one = { decodes: 1, prefills: [] };
  const batches = [
    one,
    { decodes: facts.max_decodes, prefills: [] },
    { decodes: 0, prefills: Array.from({ length: overBottom }, () => 1) },
    { decodes: 0, prefills: [bottom] },
    { decodes: 0, prefills: [Math.min(ladder.at(-1) ?? 1, facts.max_num_batched_tokens)] },
  ];
  const partners = facts.coupled ? [[], [IDLE], [one]] : [[]];
  return batches.flatMap((batch) => partners.map((others) => ({ ranks: [batch, ...others] })));
}

function crashCodes(started: StartedPlan, steps: readonly Step[]): string[] {
  const results = steps.map((step) => runStep(started, step));
  return [...(started.flags ?? []), ...results.flatMap((result) => ("error" in result ? [result.error] : []))];
}

function strainedLimits(started: StartedPlan): DeviceLimit[] {
  return deviceLimits(started).filter(({ code }) => code !== undefined);
}

export function safetyOf(present: StartedPlan): Safety {
  const knownBatches = crashingBatches(present);
  const knownCodes = new Set([
    ...crashCodes(present, unevenSteps(present)),
    ...knownBatches.flat().map(({ error }) => error),
  ]);
  const knownUse = new Map(strainedLimits(present).map(({ id, used }) => [id, used]));

  function isSafe(other: StartedPlan, counts: (limit: DeviceLimit) => boolean): boolean {
    return (
      strainedLimits(other).every((limit) => !counts(limit) || limit.used <= (knownUse.get(limit.id) ?? -1)) &&
      crashCodes(other, unevenSteps(other)).every((code) => knownCodes.has(code)) &&
      crashingBatches(other).every((segments, axis) =>
        segments.every((segment) => isCovered(segment, knownBatches[axis] ?? [])),
      )
    );
  }
  return {
    ofSizes: (other) => isSafe(other, ({ code }) => code !== "streams"),
    ofLadder: (other) => isSafe(other, () => true),
  };
}
