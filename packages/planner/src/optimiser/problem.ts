/** Steps that cost the same at the same size. Arrays run parallel to the problem's `sizes`. */
export interface DemandClass {
  /** The steps that need `sizes[index]` and do not fit the size before it. */
  weights: ArrayLike<number>;
  /** What one step costs on a graph of that size. It must never fall as the size grows. */
  costs: ArrayLike<number>;
}

/** Choose sizes so that every step, run at the smallest chosen size that holds it, costs the least in all. */
export interface LadderProblem {
  /** The sizes to choose from, ascending. */
  sizes: readonly number[];
  classes: readonly DemandClass[];
  /** The most graphs to spend. */
  budget: number;
  /** The graphs that each size takes, a positive whole number; 1 if absent. */
  graphs?: ArrayLike<number>;
  /** Members of `sizes` that every ladder holds. */
  pins?: readonly number[];
  /** No step may be padded by more than this share of its rung, unless no size lies between. */
  max_gap?: number;
  /** What all the steps at each size cost together if they run above the ladder. If absent, none may. */
  eager_costs?: ArrayLike<number>;
}

export interface LadderSolution {
  /** The least cost within each budget from 0 to the problem's; infinite where no ladder meets the constraints. */
  costs: number[];
  ladderFor(budget: number): number[] | undefined;
}
