import type { Counts, Histogram } from "./types.ts";

/** Weights by size, while they are being counted. */
export type Tally = Map<number, number>;

/** A link holds four histograms, and should stay a few kilobytes long. */
const MOST_DECODE_SIZES = 256;
const MOST_TOKEN_SIZES = 192;

export function addWeight(tally: Tally, size: number, weight: number): void {
  tally.set(size, (tally.get(size) ?? 0) + weight);
}

export function sumCounts(parts: Iterable<Iterable<readonly [number, number]>>): Counts {
  const tally: Tally = new Map();
  for (const part of parts) for (const [size, weight] of part) addWeight(tally, size, weight);
  return [...tally].filter(([, weight]) => weight > 0).sort(([left], [right]) => left - right);
}

export function totalWeight(counts: Counts): number {
  return counts.reduce((total, [, weight]) => total + weight, 0);
}

/** The upper edge of the cell that holds `size`, where each doubling has `cells` cells, a power of two. */
export function cellEdge(size: number, cells: number): number {
  if (size <= 2 * cells) return size;
  const width = 2 ** (31 - Math.clz32(size - 1)) / cells;
  return Math.ceil(size / width) * width;
}

/** Each cell goes to its mean, so that neither the real tokens nor the padding up to a round rung change. */
function mergeCells(counts: Counts, cells: number): Counts {
  const sums = new Map<number, { tokens: number; weight: number }>();
  for (const [size, weight] of counts) {
    const edge = cellEdge(size, cells);
    const sum = sums.get(edge) ?? { tokens: 0, weight: 0 };
    sums.set(edge, { tokens: sum.tokens + size * weight, weight: sum.weight + weight });
  }
  return [...sums.values()].map(({ tokens, weight }) => [Math.round(tokens / weight), weight]);
}

function boundCounts(counts: Counts, most: number): Counts {
  let bounded = counts;
  // The largest size stays as it is: it is where a saturated server sits.
  for (let cells = 128; bounded.length > most; cells /= 2) {
    bounded = mergeCells(counts.slice(0, -1), cells).concat(counts.slice(-1));
  }
  return bounded.map(([size, weight]) => [size, Number.isInteger(weight) ? weight : Number(weight.toPrecision(4))]);
}

/** Leaves a small histogram alone. In a large one, merges neighbouring sizes, the largest first. */
export function boundHistogram({ decode, mixed, unclassified = [] }: Histogram): Histogram {
  return {
    decode: boundCounts(decode, MOST_DECODE_SIZES),
    mixed: boundCounts(mixed, MOST_TOKEN_SIZES),
    ...(unclassified.length > 0 && { unclassified: boundCounts(unclassified, MOST_DECODE_SIZES) }),
  };
}
