import { InputError } from "../deployment/index.ts";
import { formatRange } from "../deployment/words.ts";
import type { Plan } from "../engines/index.ts";
import { addWeight, boundHistogram, sumCounts, type Tally } from "./counts.ts";
import { type Request, schedule } from "./scheduler.ts";
import { type Server, serverOf, termsOf } from "./server.ts";
import type { Histogram, RequestTrace, Traffic } from "./types.ts";

export const RATE_SCALES = { least: 0.001, most: 1000 } as const;
/** With fewer requests, a half is no test of anything. */
const LEAST_IN_HALF = 5;

interface Half {
  decode: Tally;
  mixed: Tally;
}

function requestsOfRank(trace: RequestTrace, rank: number, ranks: number, rateScale: number): Request[] {
  const requests: Request[] = [];
  for (let index = rank; index < trace.arrivals.length; index += ranks) {
    requests.push({
      arrival: ((trace.arrivals[index] ?? 0) * 1000) / rateScale,
      prompt: trace.prompts[index] ?? 0,
      output: trace.outputs[index] ?? 0,
    });
  }
  return requests;
}

/** The ranks take requests in turn, and their steps are pooled. The halves part at each rank's middle request. */
function run(trace: RequestTrace, server: Server, rateScale: number): [Half, Half] {
  const earlier: Half = { decode: new Map(), mixed: new Map() };
  const later: Half = { decode: new Map(), mixed: new Map() };
  const inFlight = Math.round((trace.max_concurrency ?? Infinity) * rateScale);
  for (let rank = 0; rank < server.ranks; rank++) {
    const requests = requestsOfRank(trace, rank, server.ranks, rateScale);
    schedule(requests, server, Math.ceil((inFlight - rank) / server.ranks), (decodes, prefill, repeats, admitted) => {
      const half = admitted * 2 > requests.length ? later : earlier;
      if (prefill > 0) addWeight(half.mixed, decodes * server.tokens_per_request + prefill, repeats);
      else addWeight(half.decode, decodes, repeats);
    });
  }
  return [earlier, later];
}

function histogramOf(halves: Half[]): Histogram {
  return boundHistogram({
    decode: sumCounts(halves.map((half) => half.decode)),
    mixed: sumCounts(halves.map((half) => half.mixed)),
  });
}

export const TOKEN_MS = { least: 0.1, most: 10_000 } as const;

/** Simulates the steps that a deployment would run for a trace whose requests come `rateScale` times as fast. */
export function replay(trace: RequestTrace, plan: Plan, rateScale = 1, token_ms?: number): Omit<Traffic, "source"> {
  if (!(rateScale >= RATE_SCALES.least && rateScale <= RATE_SCALES.most)) {
    throw new InputError(`The rate scale must be from ${RATE_SCALES.least} to ${RATE_SCALES.most}.`, {
      field: "rate_scale",
    });
  }
  if (token_ms !== undefined && !(token_ms >= TOKEN_MS.least && token_ms <= TOKEN_MS.most)) {
    const range = formatRange(TOKEN_MS.least, TOKEN_MS.most);
    throw new InputError(`The time for a token must be from ${range} ms.`, { field: "token_ms" });
  }
  const server = { ...serverOf(plan), token_ms };
  const [earlier, later] = run(trace, server, rateScale);
  const splits =
    trace.arrivals.length >= 2 * LEAST_IN_HALF &&
    [earlier, later].every((half) => half.decode.size + half.mixed.size > 0);

  return {
    steps: histogramOf([earlier, later]),
    ...(splits && { halves: [histogramOf([earlier]), histogramOf([later])] }),
    tripled: histogramOf(run(trace, server, 3 * rateScale)),
    simulated: { rate_scale: rateScale, ...(token_ms && { token_ms }), ...termsOf(plan) },
  };
}
