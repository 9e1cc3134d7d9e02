import { count, formatRange } from "../deployment/index.ts";
import type { Axis, Batch, Segment } from "../engines/index.ts";
import type { Finding } from "./types.ts";

export type Batches = NonNullable<Finding["batches"]>;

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

/** "17 to 20 requests", "5, 13 or 21 tokens" or "5, 13, 21 … 93 requests". All have one axis. */
export function describeBatches(batches: Batches): string {
  const listed = batches.slice(0, MOST_LISTED).map(({ from, to }) => formatRange(from, to));
  const unit = batches[0]?.axis === "mixed" ? "token" : "request";
  const text = listed.join(", ");
  if (batches.length > MOST_LISTED)
    return `${text} … ${formatRange(batches.at(-1)?.from ?? 0, batches.at(-1)?.to ?? 0)} ${unit}s`;
  return text === "1" ? count(1, unit) : `${text.replace(/, (?!.*, )/, " or ")} ${unit}s`;
}

/** "17 to 20 requests run", "1 request runs". */
export function batchesRun(batches: Batches): string {
  const subject = describeBatches(batches);
  return `${subject} ${subject.endsWith("s") ? "run" : "runs"}`;
}

export const IDLE: Batch = { decodes: 0, prefills: [] };

export function decoding(decodes: number, ...prefills: number[]): Batch {
  return { decodes, prefills };
}

export function replaysGraph({ mode, hollow }: Segment): boolean {
  return mode !== "NONE" && mode !== "CRASH" && !hollow;
}
