import type {
  Assumption,
  Batches,
  Certainty,
  Change,
  CostRange,
  FindingCode,
  Severity,
  Step,
} from "../engines/index.ts";

/** What a fix adds to start-up. Time and memory are estimates, and never below 0. */
export interface FixCost {
  /** The drafter's included. Negative where fewer are captured. */
  graphs: number;
  seconds: CostRange;
  /** On each device. Absent where no figure is known. */
  mib?: CostRange;
  /** All of it in one sentence. */
  summary: string;
}

export interface Fix extends Change {
  cost: FixCost;
  /** Set where the edits are for every node of a data-parallel group. */
  everyNode?: true;
}

export interface Finding {
  code: FindingCode;
  severity: Severity;
  title: string;
  /** What happens, to which batches, why, and what to do, with the deployment's own numbers. */
  detail: string;
  fix?: Fix;
  certainty: Certainty;
  /** The options at fault, to light up in the command. */
  paths: string[];
  /** The batches it hits, to light up on the chart and to weigh against traffic. */
  batches?: Batches;
  /** A step that shows it in the step inspector. */
  step?: Step;
  /** Codes of findings with the same cause that were merged into this one. */
  also?: FindingCode[];
  /** For `unproven-failure`: what is assumed. The failure's own code is the first in `also`. */
  rests_on?: Assumption["subject"];
}

export interface Verdict {
  status: "fails" | "crashes" | "degraded" | "healthy";
  /** Such as "Starts, but 17 to 20 requests run without a graph". */
  headline: string;
  /** Short figures, such as "full graphs to 16 of 20 requests", "5 graphs", "padding up to 44%". */
  figures: string[];
}
