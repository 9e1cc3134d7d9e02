/** By position; `covered` and `costs` hold `width` classes side by side at each. */
export interface Tables {
  width: number;
  /** The weight of the steps that fit this position. */
  covered: Float64Array;
  costs: Float64Array;
  /** The lowest position that the rung below this one may have, given the pins and the gap cap. It never falls. */
  lowest: Int32Array;
}

/** The ladders within one budget, by the position of their top rung. */
export interface Layer {
  /** The least cost of the steps that the ladder covers. */
  best: Float64Array;
  /** The position of the rung below the top. */
  previous: Int32Array;
}

/**
 * Fills `target` from `first` to `last` by putting one more rung on the ladders of `source`.
 *
 * The cost of a rung is Monge, so the best rung below never falls as the top rises: a solved row bounds the search
 * of the rows on either side. Rows are solved from the middle outwards by halving a stride, which needs no recursion.
 */
export function solveRows(tables: Tables, source: Layer, target: Layer, first: number, last: number): void {
  const { width, covered, costs, lowest } = tables;
  const { best, previous } = target;
  const earlier = source.best;
  for (let stride = 1 << (31 - Math.clz32(last - first + 1)); stride > 0; stride >>= 1) {
    for (let row = first + stride - 1; row <= last; row += 2 * stride) {
      const from = Math.max(lowest[row] as number, row - stride < first ? 0 : (previous[row - stride] as number));
      const to = row + stride > last ? row - 1 : Math.min(row - 1, previous[row + stride] as number);
      let least = Infinity;
      // A row that no ladder reaches still has to bound its neighbours, and its lower bound is safe for both.
      let below = from;
      if (width === 1) {
        const cost = costs[row] as number;
        const total = covered[row] as number;
        for (let column = from; column <= to; column++) {
          const value = (earlier[column] as number) + cost * (total - (covered[column] as number));
          if (value < least) {
            least = value;
            below = column;
          }
        }
      } else {
        for (let column = from; column <= to; column++) {
          let value = earlier[column] as number;
          for (let kind = 0; kind < width; kind++) {
            const steps = (covered[row * width + kind] as number) - (covered[column * width + kind] as number);
            value += (costs[row * width + kind] as number) * steps;
          }
          if (value < least) {
            least = value;
            below = column;
          }
        }
      }
      best[row] = least;
      previous[row] = below;
    }
  }
}
