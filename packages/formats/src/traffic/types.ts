import type { Counts, Histogram, RequestTrace, TrafficSourceId } from "@rungs/planner/traffic";

/** Steps as a source gives them. `toTraffic` turns the last two into steps of a deployment. */
export interface Samples extends Histogram {
  /** Steps with decodes only, by tokens: drafts included. */
  decode_tokens?: Counts;
  /** Steps by the upper edge of their bucket, empty buckets included. */
  buckets?: Counts;
}

/** Zeros run no step: they are left out and counted in `idle`. Gaps are not counted. */
export interface StepFigures {
  unit: "requests" | "tokens";
  samples: number;
  mean: number;
  max: number;
  idle?: number;
  /** Where more than one is pooled. */
  engines?: number;
  /** The figures are the printed sums, and describe no single engine. */
  summed_over_engines?: true;
  /** `max` is the top edge in use. */
  bucketed?: true;
  mean_padded?: number;
  eager_samples?: number;
  decode_only_samples?: number;
  observed?: { mode?: string; ladder?: number[] };
}

/** Of the whole trace, even where only part of it is kept. */
export interface TraceFigures {
  requests: number;
  mean_prompt: number;
  mean_output: number;
  /** Last arrival minus first, or the run's duration where `arrivals` is false. */
  seconds: number;
  /** Requests with no output. */
  dropped?: number;
  arrivals?: false;
  max_concurrency?: number;
}

interface ReadingBase {
  /** What was recognised, for the operator: "Grafana CSV". */
  format: string;
  source: TrafficSourceId;
  /** What was skipped, sampled or assumed in this input, in whole sentences. */
  notes: string[];
}

export interface StepsReading extends ReadingBase {
  kind: "traffic";
  figures: StepFigures;
  steps: Samples;
  halves?: [earlier: Samples, later: Samples];
}

export interface TraceReading extends ReadingBase {
  kind: "trace";
  figures: TraceFigures;
  trace: RequestTrace;
}

/** Plain data, so that it can leave a worker. It holds numbers only, and none of the input's text. */
export type TrafficReading = StepsReading | TraceReading;

export type TrafficSummary = ({ kind: "traffic" } & StepFigures) | ({ kind: "trace" } & TraceFigures);

/** What `rungs import --json` prints. */
export function trafficSummary(reading: TrafficReading): TrafficSummary {
  return reading.kind === "traffic" ? { kind: "traffic", ...reading.figures } : { kind: "trace", ...reading.figures };
}
