import { draftsInParallel, hasDraftModel } from "../../../deployment/speculation.ts";
import { largest, nextRung } from "../../../sizes.ts";
import { crash, type Dispatch, eachRank, eager, firstThen, type Rank, type StepRule } from "../../core/step.ts";
import { draftLengthAt } from "../rules/dynamic-drafts.ts";
import type { CaptureState } from "../state.ts";
import { agree } from "./v1.ts";

/** Dispatches one pass on every rank, given each rank's size before padding. */
type PassDispatch = (ranks: readonly Rank[], state: CaptureState, sizeOf: (rank: Rank) => number) => Dispatch[];

function dispatchAlone(state: CaptureState, rank: Rank, tokens: number): Dispatch {
  const mayUseGraphs = state.drafter_graphed && !(rank.idle && rank.result.mode === "NONE");
  const size = mayUseGraphs ? nextRung(state.ladder, tokens) : undefined;
  return size === undefined ? eager(tokens) : { mode: "PIECEWISE", num_tokens: size };
}

export const dispatchThenAgree: PassDispatch = (ranks, state, sizeOf) =>
  agree(
    state,
    ranks.map((rank) => dispatchAlone(state, rank, sizeOf(rank))),
  );

/** The mode is not shared, so the ranks can end with different sizes. */
export const padThenDispatch: PassDispatch = (ranks, state, sizeOf) => {
  const shared = state.drafter_graphed ? largest(ranks, sizeOf) : undefined;
  return ranks.map((rank) => dispatchAlone(state, rank, shared ?? sizeOf(rank)));
};

function firstPassTokens({ idle, tokens, requests }: Rank, state: CaptureState): number {
  if (idle) return tokens;
  return state.method === "dflash"
    ? requests * (draftLengthAt(state, requests) + 1)
    : tokens + state.draft_slots * requests;
}

export function draftPasses(dispatchPass: PassDispatch): StepRule<CaptureState> {
  return {
    id: "draft-passes",
    where: ({ method }) => method !== undefined,
    apply(ranks, state) {
      if (!hasDraftModel(state)) {
        for (const rank of ranks) rank.result.draft = [];
        return;
      }
      const first = dispatchPass(ranks, state, (rank) => firstPassTokens(rank, state));
      const later = dispatchPass(ranks, state, (rank) => (rank.idle ? rank.tokens : rank.requests));
      for (const [position, rank] of ranks.entries()) {
        rank.result.draft = firstThen(
          first[position] as Dispatch,
          draftsInParallel(state) ? 0 : Math.max(0, draftLengthAt(state, rank.requests) - 1),
          later[position] as Dispatch,
        );
      }
    },
  };
}

export const draftLateCapture: StepRule<CaptureState> = eachRank("draft-late-capture", (rank, { breakable, mode }) => {
  const pass =
    breakable && mode === "FULL" ? rank.result.draft?.find((candidate) => candidate.mode === "PIECEWISE") : undefined;
  if (pass === undefined) return;
  crash(
    rank,
    "draft-capture-under-load",
    `With breakable graphs in mode FULL, start-up captures nothing for the drafter. Its pass of ${pass.num_tokens} tokens tries to capture now, which is not allowed.`,
  );
});
