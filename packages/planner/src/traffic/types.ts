/** Sizes with how often each occurs, ascending by size. Weights need not be whole. */
export type Counts = [size: number, weight: number][];

/** The steps of one rank, idle steps left out. */
export interface Histogram {
  /** Steps with decodes only, by requests. */
  decode: Counts;
  /** Steps that hold a prefill, by tokens. */
  mixed: Counts;
  /** Steps by tokens, from a source that does not tell whether they held a prefill. */
  unclassified?: Counts;
}

/** What is kept of an operator's traffic, and all of it that enters a link. */
export interface Traffic {
  /** The id of a row in `TRAFFIC_SOURCES`, which says what that source cannot tell. Never a file name. */
  source: string;
  /** All the steps. */
  steps: Histogram;
  /** The earlier and later half, where the source has an order: ladders are fitted on one and scored on the other. */
  halves?: [fitted: Histogram, held_out: Histogram];
  /** The same traffic at three times the load, where a replay gave it. Otherwise sizes are scaled. */
  tripled?: Histogram;
  /** Set where the steps came from the scheduler replay, with the limits that it ran under. */
  simulated?: {
    rate_scale: number;
    token_ms?: number;
    max_num_seqs?: number;
    max_num_batched_tokens?: number;
    ranks?: number;
    tokens_per_request?: number;
    /** The estimate for a step of one token, in microseconds. It stands for the model and the device. */
    pace?: number;
  };
  /** Set where the steps came from the two sliders. */
  concurrency?: { usual: number; peak: number };
}

/** Requests as parallel lists, in order of arrival. */
export interface RequestTrace {
  /** Seconds from the first. */
  arrivals: ArrayLike<number>;
  prompts: ArrayLike<number>;
  outputs: ArrayLike<number>;
  /** The client kept at most this many in flight. */
  max_concurrency?: number;
}
