import { isEagle } from "../../../deployment/speculation.ts";
import { ascending } from "../../../sizes.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import type { BaseState } from "../../core/state.ts";
import type { CaptureState } from "../state.ts";
import { CONFIG, downgrade } from "./mode.ts";

/** Empty where the engine ignores it. */
export function draftSchedule({ options, data_parallel_size }: BaseState): number[][] {
  return (data_parallel_size === 1 && options["speculative_config.num_speculative_tokens_per_batch_size"]) || [];
}

/** The tokens that are drafted in a step of so many requests. */
export function draftLengthAt(state: BaseState, requests: number): number {
  const [, , length = Infinity] = draftSchedule(state).findLast(([first = 0]) => first <= requests) ?? [];
  return Math.min(state.draft_tokens, length);
}

/** Each number of tokens that a decoding request can have, with the most requests that have it. */
export function decodeWidths(state: BaseState): { width: number; most: number }[] {
  const { max_num_seqs } = state;
  const ends = ascending([...draftSchedule(state).map(([first = 1]) => first - 1), max_num_seqs]);
  const tiers = ends
    .filter((end) => end >= 1 && end <= max_num_seqs)
    .map((end) => [draftLengthAt(state, end) + 1, end] as const);
  return [...new Map(tiers)].map(([width, most]) => ({ width, most }));
}

/** The engine knows its runner before it looks at the schedule, so `runsV1` must tell it. */
export function dynamicDraftMode(runsV1: (state: CaptureState) => boolean): Rule<CaptureState> {
  return {
    id: "dynamic-draft-mode",
    file: CONFIG,
    summary: "On the V1 runner, a draft length that changes with the batch rules out full graphs.",
    apply: (state) =>
      draftSchedule(state).length > 0 && hasFull(state.mode) && runsV1(state)
        ? downgrade(state, "PIECEWISE", "the draft length changes with the batch size")
        : undefined,
  };
}

export const dynamicDraftCrash: Rule<CaptureState> = check(
  "dynamic-draft-crash",
  "vllm/v1/worker/gpu/cudagraph_utils.py",
  (state) => {
    const shortens = draftSchedule(state).some(([, , length = 0]) => length < state.draft_tokens);
    if (!shortens || !hasFull(state.mode) || !(isEagle(state) || state.method === "mtp")) return undefined;
    return fail(
      "dynamic-draft-crash",
      `The schedule has a draft length below ${state.draft_tokens}, for which the V2 runner cannot capture the drafter's full graphs.`,
    );
  },
);
