import type { Plan } from "@rungs/planner/engines";
import { boundHistogram, type Counts, type Histogram, replay, sumCounts, type Traffic } from "@rungs/planner/traffic";
import type { Samples, TrafficReading } from "./types.ts";

const MOST_SIZES_IN_BUCKET = 32;

/** Spreads each bucket's steps evenly over its sizes, or over some of them where it is wide. */
function spread(buckets: Counts): Counts {
  return buckets.flatMap(([edge, steps], index) => {
    const below = buckets[index - 1]?.[0] ?? 0;
    const sizes = Math.min(edge - below, MOST_SIZES_IN_BUCKET);
    return Array.from({ length: sizes }, (_, place): Counts[number] => [
      below + Math.ceil(((place + 0.5) * (edge - below)) / sizes),
      steps / sizes,
    ]);
  });
}

function histogramOf(samples: Samples, decodeTokensPerRequest: number | undefined): Histogram {
  const { decode, mixed, unclassified = [], decode_tokens = [], buckets = [] } = samples;
  const asRequests = (per: number): Counts => decode_tokens.map(([tokens, steps]) => [tokens / per, steps]);
  return boundHistogram({
    decode: decodeTokensPerRequest ? sumCounts([decode, asRequests(decodeTokensPerRequest)]) : decode,
    mixed,
    unclassified: sumCounts([unclassified, spread(buckets), decodeTokensPerRequest ? [] : decode_tokens]),
  });
}

/** The steps of a reading on one deployment. A trace is replayed, which may take a second. */
export function toTraffic(
  reading: TrafficReading,
  plan: Plan,
  options: { rate_scale?: number; token_ms?: number } = {},
): Traffic {
  const { source } = reading;
  if (reading.kind === "trace") return { source, ...replay(reading.trace, plan, options.rate_scale, options.token_ms) };
  const { steps, halves } = reading;
  // Sizes that the draft length does not divide were logged by another deployment, so they stay tokens.
  const perRequest = plan.facts.tokens_per_request;
  const divisor = steps.decode_tokens?.every(([tokens]) => tokens % perRequest === 0) ? perRequest : undefined;
  return {
    source,
    steps: histogramOf(steps, divisor),
    ...(halves && { halves: [histogramOf(halves[0], divisor), histogramOf(halves[1], divisor)] }),
  };
}
