import { formatNumber, InputError } from "@rungs/planner/deployment";
import { type Counts, sumCounts } from "@rungs/planner/traffic";
import { checkAmount, checkWeight, quoted } from "../amounts.ts";
import { pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const SAMPLE = /^\s*vllm[:_](num_requests_running|iteration_tokens_total_(?:bucket|sum|count))(?:\{(.*)\}\s*|\s+)(\S+)/;
/** A label's value may hold anything, `le="` included, so labels are taken one after another. */
const LABELS = /\s*(\w+)\s*=\s*"((?:[^"\\]|\\.)*)"\s*,?/gy;
const MOST_SERIES = 4096;
const MOST_BUCKETS = 256;
const LONGEST_LABELS = 4096;
/** From this many scrapes on, the gauge shows more of the load than the histogram's wide buckets. */
const ENOUGH_SCRAPES = 30;

/** One engine's histogram. It is cumulative since start-up, so a later scrape replaces an earlier one. */
interface Series {
  upTo: Map<number, number>;
  sum?: number;
  count?: number;
}

function parseValue(text: string): number {
  const value = Number(text.replace(/inf$/i, "Infinity"));
  if (Number.isNaN(value)) throw new InputError(`${quoted(text)} is not a number.`);
  return value;
}

function bucketsOf({ upTo }: Series): Counts {
  let below = 0;
  return [...upTo]
    .sort(([left], [right]) => left - right)
    .map(([edge, cumulative]) => {
      if (cumulative < below) {
        throw new InputError(`The bucket le="${edge}" counts fewer steps than the one below it. Use one whole scrape.`);
      }
      const steps = cumulative - below;
      below = cumulative;
      return [edge, steps];
    });
}

function histogramReading(allSeries: Series[]): StepsReading {
  const parts = allSeries.map(bucketsOf);
  const used = sumCounts(parts);
  const edges = [...new Set(parts.flat().map(([edge]) => edge))]
    .filter(Number.isFinite)
    .sort((low, high) => low - high);
  const [lastEdge, lastUsed] = [edges.at(-1), used.at(-1)];
  if (lastEdge === undefined || allSeries.some((series) => series.sum === undefined || series.count === undefined)) {
    throw new InputError("vllm:iteration_tokens_total is cut short: it needs its _bucket, _count and _sum lines.");
  }
  const samples = allSeries.reduce((total, series) => total + (series.count ?? 0), 0);
  const tokens = allSeries.reduce((total, series) => total + (series.sum ?? 0), 0);
  if (!lastUsed || samples === 0) throw new InputError("The server has run no step yet. Scrape it under load.");
  const steps = new Map(used);
  const beyond = steps.get(Infinity) ?? 0;
  return {
    kind: "traffic",
    format: "Prometheus metrics",
    source: "prometheus-histogram",
    figures: {
      unit: "tokens",
      samples,
      mean: tokens / samples,
      max: Math.min(lastUsed[0], lastEdge),
      ...pooled(allSeries.length),
      bucketed: true,
    },
    steps: {
      decode: [],
      mixed: [],
      buckets: edges.map((edge) => [edge, (steps.get(edge) ?? 0) + (edge === lastEdge ? beyond : 0)]),
    },
    notes: beyond > 0 ? [`Steps of more than ${formatNumber(lastEdge)} tokens are counted in the last bucket.`] : [],
  };
}

/** The text of `/metrics`: one scrape, or many appended to one file. */
export function prometheusText(): LogSource {
  const gauge = new StepTally("requests");
  const gaugeSeries = new Set<string>();
  const histograms = new Map<string, Series>();

  function addToHistogram(name: string, key: string, edge: string | undefined, value: number): void {
    const series: Series = histograms.get(key) ?? { upTo: new Map() };
    histograms.set(key, series);
    if (name.endsWith("sum")) series.sum = checkWeight(value);
    else if (name.endsWith("count")) series.count = checkWeight(value);
    else if (edge === undefined) throw new InputError('This bucket has no "le" label.');
    else {
      const size = parseValue(edge);
      series.upTo.set(size === Infinity ? size : Math.floor(checkAmount(size, "tokens")), checkWeight(value));
    }
    if (series.upTo.size > MOST_BUCKETS) throw new InputError(`A histogram may have at most ${MOST_BUCKETS} buckets.`);
  }

  return {
    marker: /num_requests_running|iteration_tokens_total/,

    line(text: string): boolean {
      const [, name, labelText = "", value] = (text.length <= LONGEST_LABELS && SAMPLE.exec(text)) || [];
      if (name === undefined || value === undefined || value === "NaN") return false;
      const labels = [...labelText.matchAll(LABELS)];
      const key = JSON.stringify(labels.filter((label) => label[1] !== "le").map((label) => label[2]));
      if (name === "num_requests_running") {
        gaugeSeries.add(key);
        gauge.add(gauge.seen, "decode", parseValue(value));
      } else {
        addToHistogram(name, key, labels.find((label) => label[1] === "le")?.[2], parseValue(value));
      }
      if (Math.max(gaugeSeries.size, histograms.size) > MOST_SERIES) {
        throw new InputError(`There are more series than the limit of ${formatNumber(MOST_SERIES)}.`);
      }
      return true;
    },

    finish(): StepsReading {
      const scrapes = gauge.seen / Math.max(1, gaugeSeries.size);
      if (histograms.size > 0 && scrapes < ENOUGH_SCRAPES) return histogramReading([...histograms.values()]);
      return {
        format: "Prometheus metrics",
        source: "prometheus-gauge",
        ...gauge.finish(pooled(gaugeSeries.size)),
        notes: scrapes < ENOUGH_SCRAPES ? ["A scrape is a single sample. Export a range of time to see the load."] : [],
      };
    },
  };
}
