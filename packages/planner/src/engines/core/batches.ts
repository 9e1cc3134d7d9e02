import { formatRange } from "../../deployment/index.ts";
import type { Axis, Batch, Segment, StartedPlan } from "./types.ts";

export type Batches = { axis: Axis; from: number; to: number }[];

/** More ranges than this are cut short. */
const MOST_LISTED = 3;

/** The segments' batches, with neighbours joined. */
export function batchesOf(axis: Axis, segments: readonly Segment[]): Batches {
  const ranges: Batches = [];
  for (const { from, to } of segments) {
    const last = ranges.at(-1);
    if (last?.to === from - 1) last.to = to;
    else ranges.push({ axis, from, to });
  }
  return ranges;
}

export const IDLE: Batch = { decodes: 0, prefills: [] };

export function decoding(decodes: number, ...prefills: number[]): Batch {
  return { decodes, prefills };
}

export function replaysGraph({ mode, hollow }: Segment): boolean {
  return mode !== "NONE" && mode !== "CRASH" && !hollow;
}

function isOnlyOne(batches: Batches): boolean {
  return batches.length === 1 && batches[0]?.to === 1;
}

/** "17 to 20 requests", "5, 13 or 21 tokens" or "5, 13, 21 … 93 requests". All have one axis. */
export function describeBatches(batches: Batches): string {
  const ranges = [...batches.slice(0, MOST_LISTED), ...batches.slice(MOST_LISTED).slice(-1)].map(({ from, to }) =>
    formatRange(from, to),
  );
  const last = ranges.pop();
  const sizes =
    ranges.length === 0 ? last : `${ranges.join(", ")} ${batches.length > MOST_LISTED ? "…" : "or"} ${last}`;
  return `${sizes} ${batches[0]?.axis === "mixed" ? "token" : "request"}${isOnlyOne(batches) ? "" : "s"}`;
}

/** "17 to 20 requests run", "1 request runs". */
export function batchesRun(batches: Batches): string {
  return `${describeBatches(batches)} ${isOnlyOne(batches) ? "runs" : "run"}`;
}

/** The batch at a point of an axis: so many decoding requests, or one prompt chunk of so many tokens. */
export function batchAt(axis: Axis, size: number): Batch {
  return axis === "decode" ? { decodes: size, prefills: [] } : { decodes: 0, prefills: [size] };
}

/** Whether the scheduler's limits allow one rank this batch. */
export function isSchedulable({ facts }: StartedPlan, { decodes, prefills }: Batch): boolean {
  const tokens = prefills.reduce((sum, length) => sum + length, decodes * facts.tokens_per_request);
  return (
    decodes >= 0 &&
    decodes <= facts.max_decodes &&
    (prefills.length === 0 || decodes + prefills.length <= facts.max_num_seqs) &&
    tokens <= facts.max_num_batched_tokens &&
    prefills.every((length) => length >= 1 && length <= facts.max_model_len)
  );
}

/** As many prompt tokens as the scheduler allows, up to this number, in as few chunks as it takes. */
export function prefilling({ facts }: StartedPlan, tokens: number, decodes = 0): Batch {
  const total = Math.min(tokens, facts.max_num_batched_tokens - decodes * facts.tokens_per_request);
  const chunks = Math.max(1, Math.min(Math.ceil(total / facts.max_model_len), facts.max_num_seqs - decodes));
  const length = Math.min(Math.floor(total / chunks), facts.max_model_len);
  return { decodes, prefills: Array<number>(chunks).fill(length) };
}
