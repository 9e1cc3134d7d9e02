import { count, formatNumber } from "../deployment/index.ts";
import type { Batch } from "../engines/index.ts";
import { isIdle, type RankGroup } from "./rank-groups.ts";

const MOST_RUNS = 3;

/** "rank 0", "ranks 1–127", "ranks 0, 2–3", or "64 ranks" where they are scattered. */
export function nameRanks(...groups: readonly Pick<RankGroup, "ranks">[]): string {
  const ranks = groups.flatMap((group) => group.ranks).sort((first, second) => first - second);
  const starts = ranks.filter((rank, index) => ranks[index - 1] !== rank - 1);
  const ends = ranks.filter((rank, index) => ranks[index + 1] !== rank + 1);
  if (starts.length > MOST_RUNS) return count(ranks.length, "rank");
  const runs = starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`));
  return `${ranks.length === 1 ? "rank" : "ranks"} ${runs.join(", ")}`;
}

/** The ranks as the subject of a regular verb: "rank 0 sets", "ranks 1–3 set". */
export function ranksDo(groups: readonly RankGroup[], verb: string): string {
  const several = groups.length > 1 || groups[0]?.ranks.length !== 1;
  return `${nameRanks(...groups)} ${verb}${several ? "" : "s"}`;
}

/** "3 decodes and one 900-token prefill". */
export function describeBatch(batch: Batch): string {
  if (isIdle(batch)) return "an idle rank's dummy batch";
  const { decodes, prefills } = batch;
  const tokens = formatNumber(prefills.reduce((sum, chunk) => sum + chunk, 0));
  const parts = [
    decodes > 0 && count(decodes, "decode"),
    prefills.length === 1 && `one ${tokens}-token prefill`,
    prefills.length > 1 && `${prefills.length} prefills of ${tokens} tokens in all`,
  ];
  return parts.filter(Boolean).join(" and ");
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
