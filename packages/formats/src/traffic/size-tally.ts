import type { Counts } from "@rungs/planner/traffic";

/** Each doubling of the size has 2^11 cells: sizes are exact to 4,096 and within 0.05% above. */
const CELL_BITS = 11;

function cellOf(size: number): number {
  const shift = Math.max(0, 31 - Math.clz32(size - 1) - CELL_BITS);
  return ((size - 1) >> shift) + (shift << CELL_BITS);
}

function upperEdge(cell: number): number {
  const shift = Math.max(0, (cell >> CELL_BITS) - 1);
  return (cell - (shift << CELL_BITS) + 1) << shift;
}

/** Weights by size, in bounded memory. A log adds millions and merges them often, for which a map is too slow. */
export class SizeTally {
  #weights = new Float64Array(0);

  /** `size` is a whole number from 1. */
  add(size: number, weight: number): void {
    const cell = cellOf(size);
    if (cell >= this.#weights.length) this.#grow(2 * (cell + 1));
    this.#weights[cell] = (this.#weights[cell] as number) + weight;
  }

  addAll(other: SizeTally): void {
    const added = other.#weights;
    if (added.length > this.#weights.length) this.#grow(added.length);
    const own = this.#weights;
    for (let cell = 0; cell < added.length; cell++) own[cell] = (own[cell] as number) + (added[cell] as number);
  }

  /** Ascending, each cell at its upper edge. */
  counts(): Counts {
    const counts: Counts = [];
    this.#weights.forEach((weight, cell) => {
      if (weight > 0) counts.push([upperEdge(cell), weight]);
    });
    return counts;
  }

  #grow(length: number): void {
    const grown = new Float64Array(length);
    grown.set(this.#weights);
    this.#weights = grown;
  }
}
