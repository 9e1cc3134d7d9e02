import type { StartupCost, TrafficScore } from "../cost/index.ts";
import type { Edit } from "../deployment/index.ts";
import type { StartedPlan } from "../engines/index.ts";

/** Every limit that is given must hold. With none, the budget is as many graphs as there are now. */
export interface Budget {
  /** The target's and the drafter's together. */
  graphs?: number;
  /** Stay clear of the device's estimated limit on streams and events. */
  streams?: boolean;
  /** Seconds of capture, and MiB on each device. The upper end of each estimate must fit. */
  seconds?: number;
  mib?: number;
}

export interface Performance extends TrafficScore {
  /** An estimate: the mean step time over that of the present ladder. */
  time_ratio: number;
}

/** A ladder as the engine really makes it, and what it does to the traffic. */
export interface Candidate extends Pick<StartedPlan, "prefill_sizes" | "decode_request_sizes"> {
  /** In tokens. */
  ladder: number[];
  /** What turns the present deployment into this one. */
  edits: Edit[];
  /** The target's and the drafter's together. */
  graphs: number;
  drafter_graphs: number;
  startup: StartupCost;
  /** The tightest of the device's stream and event limits, where it has any. */
  streams?: { used: number; allowed: number; unit: string; fits: boolean };
  /** On the traffic that `Survey.held_out` describes, and at three times its load. */
  score: Performance;
  tripled: Performance;
}

export interface Baseline extends Candidate {
  id: "default" | "powers-of-two" | "interactivity";
  label: string;
}

/** All that does not depend on the budget. */
export interface Survey {
  available: true;
  present: Candidate;
  baselines: Baseline[];
  /** The best ladder for each number of graphs, ascending. None has an error, nor a warning that another is spared. */
  frontier: Candidate[];
  /** The title of the present deployment's worst error, which every ladder of the frontier cures. */
  error?: string;
  /** The title of a warning of the present deployment, which every ladder of the frontier cures. */
  cures?: string;
  /** The traffic's sizes are too coarse to tell what is padded. */
  coarse?: true;
  /** Ladders were fitted on the traffic's earlier half and scored on its later one. If not, both on all of it. */
  held_out: boolean;
  /** The engine's rules that shaped the search, as whole sentences. */
  constraints: string[];
}

export interface Unavailable {
  available: false;
  /** Why there is nothing to optimise, and what to do. */
  reason: string;
  /** The title of the error to fix first, where that is the reason. */
  error?: string;
}

export interface Recommendation {
  /** `over-budget`: no ladder fits. `fix-first`: none that fits cures the error. Neither has a proposal. */
  advice: "apply" | "keep" | "over-budget" | "fix-first";
  /** The best ladder within the budget. */
  proposal?: Candidate;
  headline: string;
  /** Whole sentences: where the proposal does worse than the present ladder, what it leaves eager, and step time. */
  cautions: string[];
  /** The fewest graphs that do as well as the present ladder, where that is fewer than now. */
  leanest?: Candidate;
}

export type Optimisation = (Survey & Recommendation) | Unavailable;
