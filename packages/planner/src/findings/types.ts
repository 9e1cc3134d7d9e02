import type { Edit } from "../deployment/index.ts";
import type { Axis, Certainty, Step } from "../engines/index.ts";

export type Severity = "error" | "warning" | "note";

export interface Fix {
  summary: string;
  edits: Edit[];
  /** Set where the edits are for every node of a data-parallel group. */
  everyNode?: true;
}

export interface Finding {
  code: string;
  severity: Severity;
  title: string;
  /** What happens, to which batches, why, and what to do, with the deployment's own numbers. */
  detail: string;
  fix?: Fix;
  certainty: Certainty;
  /** The options at fault, to light up in the command. */
  paths: string[];
  /** The batches it hits, to light up on the chart and to weigh against traffic. */
  batches?: { axis: Axis; from: number; to: number }[];
  /** A step that shows it in the step inspector. */
  step?: Step;
  /** Codes of findings with the same cause that were merged into this one. */
  also?: string[];
}

export interface Verdict {
  status: "fails" | "crashes" | "degraded" | "healthy";
  /** Such as "Starts, but 17 to 20 requests run without a graph". */
  headline: string;
  /** Short figures, such as "full graphs to 16 of 20 requests", "5 graphs", "padding up to 44%". */
  figures: string[];
}
