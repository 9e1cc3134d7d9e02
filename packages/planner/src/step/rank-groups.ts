import { IDLE } from "../engines/core/batches.ts";
import type { Batch, Step } from "../engines/index.ts";

/** Ranks that have the same batch, and so behave alike. */
export interface RankGroup {
  batch: Batch;
  /** Their indices, ascending. */
  ranks: number[];
}

export function isIdle({ decodes, prefills }: Batch): boolean {
  return decodes === 0 && prefills.length === 0;
}

export function isDecodeOnly({ decodes, prefills }: Batch): boolean {
  return decodes > 0 && prefills.length === 0;
}

function batchKey({ decodes, prefills, loras = 0 }: Batch): string {
  return `${decodes} ${loras} ${prefills}`;
}

export function sameStep(first: Step, second: Step): boolean {
  return first.ranks.map(batchKey).join(";") === second.ranks.map(batchKey).join(";");
}

/** In the order of each group's first rank. */
export function foldRanks({ ranks }: Step): RankGroup[] {
  const groups = new Map<string, RankGroup>();
  ranks.forEach((batch, rank) => {
    const key = batchKey(batch);
    if (!groups.has(key)) groups.set(key, { batch, ranks: [] });
    groups.get(key)?.ranks.push(rank);
  });
  return [...groups.values()];
}

export function unfoldRanks(groups: readonly RankGroup[]): Step {
  const ranks: Batch[] = [];
  for (const group of groups) for (const rank of group.ranks) ranks[rank] = group.batch;
  return { ranks };
}

/** The group with the most ranks: of equals, one that only decodes, and else the last. */
export function commonest(groups: readonly RankGroup[]): RankGroup | undefined {
  const weight = ({ ranks, batch }: RankGroup): number => 2 * ranks.length + Number(isDecodeOnly(batch));
  return groups.toSorted((first, second) => weight(first) - weight(second)).at(-1);
}

/** Gives the groups consecutive ranks, as many as `sizes` says, and leaves out those with none. */
function renumber(groups: readonly RankGroup[], sizes: readonly number[]): RankGroup[] {
  let next = 0;
  return groups
    .map(({ batch }, index) => ({ batch, ranks: Array.from({ length: sizes[index] ?? 0 }, () => next++) }))
    .filter(({ ranks }) => ranks.length > 0);
}

/** The step on `rankCount` ranks. Every kind of rank stays while there is room, and the commonest makes up the rest. */
export function fitStep(step: Step, rankCount: number): Step {
  const groups = foldRanks(step);
  if (step.ranks.length <= rankCount) {
    const filler = commonest(groups)?.batch ?? IDLE;
    return { ranks: Array.from({ length: rankCount }, (_, rank) => step.ranks[rank] ?? filler) };
  }
  const kept = groups.slice(0, rankCount);
  const filler = commonest(kept);
  const sizes = kept.map((group) => (group === filler ? rankCount - kept.length + 1 : 1));
  return unfoldRanks(renumber(kept, sizes));
}

/** Gives one group `size` ranks. The largest of the others make up the difference, and each keeps a rank. */
export function resizeGroup(groups: readonly RankGroup[], index: number, size: number): RankGroup[] {
  const sizes = groups.map(({ ranks }) => ranks.length);
  const largestFirst = [...sizes.entries()]
    .filter(([other]) => other !== index)
    .sort(([, first], [, second]) => second - first);
  let resized = sizes[index] ?? 0;
  for (const [other, otherSize] of largestFirst) {
    const taken = Math.min(size - resized, otherSize - 1);
    sizes[other] = otherSize - taken;
    resized += taken;
  }
  return renumber(groups, sizes.with(index, resized));
}

/** Sets the first rank of the largest group apart, so that it can be given a batch of its own. */
export function splitOffRank(groups: readonly RankGroup[]): RankGroup[] {
  const group = commonest(groups);
  if (!group || group.ranks.length < 2) return [...groups];
  const part = (ranks: number[]): RankGroup => ({ batch: group.batch, ranks });
  return groups.toSpliced(groups.indexOf(group), 1, part(group.ranks.slice(0, 1)), part(group.ranks.slice(1)));
}
