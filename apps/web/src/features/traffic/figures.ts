import type { StepsReading, TraceReading, TrafficReading } from "@rungs/formats/traffic";
import { formatShare } from "@rungs/planner/cost";
import { count, formatNumber } from "@rungs/planner/deployment";

export type Figure = [label: string, value: string];

function optional(label: string, value: number | undefined, format = formatNumber): Figure[] {
  return value === undefined ? [] : [[label, format(value)]];
}

function formatDuration(seconds: number): string {
  if (seconds < 180) return `${formatNumber(seconds)} s`;
  return seconds < 3 * 3600 ? `${formatNumber(seconds / 60)} min` : `${formatNumber(seconds / 3600)} h`;
}

function stepFigures({ figures }: StepsReading): Figure[] {
  const { unit, samples } = figures;
  const shareOfSamples = (part: number): string => formatShare(part / samples);
  return [
    [unit === "tokens" ? "Steps" : "Samples", formatNumber(samples)],
    [`Mean ${unit}`, formatNumber(figures.mean)],
    [figures.bucketed ? "Top bucket" : `Most ${unit}`, formatNumber(figures.max)],
    ...optional("Mean as padded", figures.mean_padded),
    ...optional("Ran eagerly", figures.eager_samples, shareOfSamples),
    ...optional("Decode only", figures.decode_only_samples, shareOfSamples),
    ...optional("Engines", figures.engines),
    ...optional("Idle, left out", figures.idle),
  ];
}

function traceFigures({ figures }: TraceReading): Figure[] {
  return [
    ["Requests", formatNumber(figures.requests)],
    ["Over", formatDuration(figures.seconds)],
    ["Mean prompt", count(Math.round(figures.mean_prompt), "token")],
    ["Mean reply", count(Math.round(figures.mean_output), "token")],
    ...optional("Most in flight", figures.max_concurrency),
    ...optional("Failed, left out", figures.dropped),
  ];
}

/** What was read, for the operator to check against what they know. */
export function figuresOf(reading: TrafficReading): Figure[] {
  return reading.kind === "trace" ? traceFigures(reading) : stepFigures(reading);
}
