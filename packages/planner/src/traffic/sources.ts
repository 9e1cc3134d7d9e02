export interface TrafficSource {
  label: string;
  /** Whole sentences, for the operator. */
  tells: string;
  cannot_tell: string;
  /** The steps are a guess or a simulation, and not counted on a server. */
  estimate: boolean;
  /** Its buckets are wider than the rungs. */
  coarse?: true;
}

const GAUGE = {
  tells: "How many requests were running at each scrape.",
  cannot_tell:
    "Steps that hold a prefill, or bursts between scrapes. It weighs by time, not by steps, and counts requests still in prefill as decoding.",
  estimate: false,
};

const SOURCES = {
  "iteration-details": {
    label: "Iteration details",
    tells: "Every step, with prefill and decode apart.",
    cannot_tell: "The padding that the server really applied, or which steps of different ranks coincide.",
    estimate: false,
  },
  "graph-table": {
    label: "CUDA graph metrics",
    tells: "The exact size of every step, with its real padding and mode.",
    cannot_tell: "The order of steps within a table, or whether a step that ran no full graph held a prefill.",
    estimate: false,
  },
  "running-lines": {
    label: "Running lines of a server log",
    tells: "How many requests were running, at one instant in every ten seconds.",
    cannot_tell:
      "Steps that hold a prefill, or bursts between lines. It weighs by time, not by steps, and counts requests still in prefill as decoding.",
    estimate: false,
  },
  "prometheus-gauge": { label: "Prometheus scrapes", ...GAUGE },
  "query-range": { label: "Prometheus range query", ...GAUGE },
  grafana: { label: "Grafana CSV", ...GAUGE },
  benchmark: {
    label: "Benchmark result",
    tells: "The length of each prompt and reply, and in newer releases when each was sent.",
    cannot_tell:
      "Any step: those are simulated, with an estimated step time. It is the benchmark's load, not your users'.",
    estimate: true,
  },
  trace: {
    label: "Request trace",
    tells: "When each request arrived, and the length of its prompt and reply.",
    cannot_tell:
      "Any step: those are simulated, with an estimated step time. A trace describes a whole service, so scale its rate to one server's share.",
    estimate: true,
  },
  "prometheus-histogram": {
    label: "Prometheus token histogram",
    tells: "The rough shape of step sizes since start-up.",
    cannot_tell:
      "Padding: its buckets are wider than the rungs, so steps are spread evenly within each. It counts tokens emitted, so prefill chunks are misplaced and rejected drafts are missing.",
    coarse: true,
    estimate: true,
  },
  histogram: {
    label: "Histogram",
    tells: "How often each batch size occurs.",
    cannot_tell: "The order of steps, or which of them held a prefill.",
    estimate: false,
  },
  concurrency: {
    label: "Usual and peak concurrency",
    tells: "The usual and the highest number of concurrent requests.",
    cannot_tell: "Steps that hold a prefill, or the real spread of the load, which is assumed.",
    estimate: true,
  },
} satisfies Record<string, TrafficSource>;

export type TrafficSourceId = keyof typeof SOURCES;

/** Best first. */
export const TRAFFIC_SOURCES: Readonly<Record<TrafficSourceId, TrafficSource>> = SOURCES;

/** A link from a newer Rungs may name a source that this one lacks. */
export function findTrafficSource(id: string): TrafficSource | undefined {
  return Object.hasOwn(SOURCES, id) ? SOURCES[id as TrafficSourceId] : undefined;
}
