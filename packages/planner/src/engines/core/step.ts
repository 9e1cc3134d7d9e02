import { roundUp } from "../../sizes.ts";
import type { FindingCode } from "./codes.ts";
import type { BaseState } from "./state.ts";
import type { Batch, DraftPass, RankDetail, RankResult, StepCrash, StepDetail } from "./types.ts";

/** One rank on its way through a step's rules, which fill it in. */
export interface Rank extends RankDetail {
  index: number;
  batch: Batch;
  requests: number;
  /** Every request decodes the same number of tokens, as a full decode graph needs. */
  uniform: boolean;
}

export type Dispatch = Pick<RankResult, "mode" | "num_tokens" | "num_reqs">;

export interface StepRule<State> {
  id: string;
  /** Whether it bears on a plan at all. That is asked once for a whole sweep. */
  where?: (state: State) => boolean;
  /** `ranks` step together. It calls `crash` where the engine raises. */
  apply: (ranks: readonly Rank[], state: State) => void;
}

/** Not an `Error`: a sweep meets thousands of these, and needs no stack traces. */
class Raised {
  readonly crash: StepCrash;

  constructor(crash: StepCrash) {
    this.crash = crash;
  }
}

export function crash(rank: Rank, error: FindingCode, message: string): never {
  throw new Raised({ error, rank: rank.index, message });
}

/** A rule that looks at each rank alone. */
export function eachRank<State>(id: string, apply: (rank: Rank, state: State) => void): StepRule<State> {
  return {
    id,
    apply(ranks, state) {
      for (const rank of ranks) apply(rank, state);
    },
  };
}

/** The rule, applied only where the condition holds. */
export function stepOnlyWhere<State>(condition: (state: State) => boolean, rule: StepRule<State>): StepRule<State> {
  return { ...rule, where: (state) => condition(state) && bearsOn(state, rule) };
}

function bearsOn<State>(state: State, { where }: StepRule<State>): boolean {
  return where === undefined || where(state);
}

/** Sets what the rank would run alone, which stands until a later rule changes it. */
export function dispatchLocally(rank: Rank, dispatch: Dispatch): void {
  rank.local = { mode: dispatch.mode, num_tokens: dispatch.num_tokens };
  rank.result = dispatch;
}

export function eager(num_tokens: number): Dispatch {
  return { mode: "NONE", num_tokens };
}

export function repeatPass(times: number, { mode, num_tokens }: DraftPass): DraftPass[] {
  return new Array<DraftPass>(times).fill({ mode, num_tokens });
}

/** One pass and then so many alike. A sweep asks for these by the thousand, so the list is made only once. */
export function firstThen({ mode, num_tokens }: DraftPass, times: number, later: DraftPass): DraftPass[] {
  const passes = repeatPass(1 + times, later);
  passes[0] = { mode, num_tokens };
  return passes;
}

export function hasLongPrefill({ batch }: Rank): boolean {
  return batch.prefills.some((chunk) => chunk > 1);
}

/** An idle rank starts as a dummy batch of one decoding request, if it must keep step with others. */
function startRank(batch: Batch, index: number, state: BaseState): Rank {
  const { tokens_per_request } = state;
  const idle = batch.decodes === 0 && batch.prefills.length === 0;
  const decodes = idle && state.coupled ? 1 : batch.decodes;
  const tokens = batch.prefills.reduce((sum, chunk) => sum + chunk, decodes * tokens_per_request);
  const aligned_tokens = roundUp(tokens, state.step_multiple);
  return {
    index,
    batch,
    idle,
    requests: decodes + batch.prefills.length,
    uniform: batch.prefills.every((chunk) => chunk === tokens_per_request),
    tokens,
    aligned_tokens,
    local: eager(aligned_tokens),
    result: eager(aligned_tokens),
  };
}

/** Runs a step of one plan, given each rank's batch. */
export type Stepper = (batches: readonly Batch[]) => StepDetail;

export function stepperFor<State extends BaseState>(all: readonly StepRule<State>[], state: State): Stepper {
  const rules = all.filter((rule) => bearsOn(state, rule));
  const runTogether = (ranks: readonly Rank[]): void => {
    for (const rule of rules) rule.apply(ranks, state);
  };
  const start = (batch: Batch, index: number): Rank => startRank(batch, index, state);
  return (batches) => {
    const ranks = batches.map(start);
    try {
      if (state.coupled) runTogether(ranks);
      else for (const rank of ranks) if (!rank.idle) runTogether([rank]);
    } catch (raised) {
      if (raised instanceof Raised) return raised.crash;
      throw raised;
    }
    return { ranks };
  };
}
