import type { RankDetail } from "../engines/index.ts";
import type { PaddingCauses, TokenSplit } from "./padding.ts";
import type { Pass } from "./passes.ts";
import type { RankGroup } from "./rank-groups.ts";

/** What each rank of a group does. */
export interface GroupRun extends RankGroup, RankDetail {
  split: TokenSplit;
  passes: Pass[];
}

/** The engine raises nothing, but the ranks no longer do the same thing together. All are read from the source. */
export interface Hazard {
  code: "moe-comm-split" | "draft-passes-differ" | "draft-dp-disagree";
  message: string;
}

export interface RunningStep {
  crashes: false;
  /** One for each group given, in its order. */
  runs: GroupRun[];
  /** Tokens over all ranks. */
  tokens: TokenSplit;
  causes: PaddingCauses;
  /** Who set the size and the mode for everyone. */
  leader: string;
  /** How much is padding, and which of it no ladder can remove. */
  padding: string;
  hazards: Hazard[];
}

export interface CrashingStep {
  crashes: true;
  error: string;
  /** The index of the group that raises. */
  group: number;
  message: string;
}

export type StepReport = RunningStep | CrashingStep;
