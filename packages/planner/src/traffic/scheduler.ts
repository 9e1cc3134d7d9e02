import FlatQueue from "flatqueue";
import { stepTime } from "../cost/step-time.ts";
import type { Server } from "./server.ts";

export interface Request {
  /** Milliseconds. */
  arrival: number;
  prompt: number;
  output: number;
}

/** Takes `repeats` equal steps, run when `admitted` requests had begun. */
export type StepSink = (decodes: number, prefillTokens: number, repeats: number, admitted: number) => void;

/** The chance that a draft token is accepted, given that those before it were. */
const DRAFT_ACCEPTANCE = 0.7;

/**
 * Continuous batching with chunked prefill on one rank: every decode runs, and prompts fill what is left of the token
 * budget in order of arrival. Equal steps are taken together, so the work grows with requests and not with tokens.
 */
export function schedule(requests: readonly Request[], server: Server, mostInFlight: number, sink: StepSink): void {
  const perDecode = server.tokens_per_request;
  const budget = Math.max(server.max_num_batched_tokens, perDecode);
  const seats = Math.max(1, Math.min(server.max_num_seqs, mostInFlight, Math.floor(budget / perDecode)));
  const gainedInStep = (1 - DRAFT_ACCEPTANCE ** perDecode) / (1 - DRAFT_ACCEPTANCE);
  /** The context of each decoding request, by the step at which it finishes. */
  const decodes = new FlatQueue();
  const nextFinish = (): number => decodes.peekValue() ?? Infinity;
  let context_tokens = 0;
  let now = 0;
  let step = 0;
  /** The request at the head of the queue, and how much of its prompt has run. */
  let next = 0;
  let prefilled = 0;

  function promptOf(request: Request): number {
    return server.role === "decode" ? 0 : Math.max(1, Math.min(request.prompt, server.max_model_len));
  }

  function startDecoding({ prompt, output }: Request): void {
    if (server.role === "prefill") return;
    const [stepsLeft, firstStep] = server.role === "decode" ? [Math.max(1, output - 1), step] : [output - 1, step + 1];
    // Its context is taken at the middle of its reply, which keeps equal steps equally long.
    const context = Math.min(prompt + output / 2, server.max_model_len);
    if (stepsLeft <= 0) return;
    decodes.push(context, firstStep + Math.ceil(stepsLeft / gainedInStep));
    context_tokens += context;
  }

  while (next < requests.length || decodes.length > 0) {
    if (decodes.length === 0) now = Math.max(now, requests[next]?.arrival ?? now);
    let decoding = decodes.length;
    let seated = decoding;
    let room = budget - decoding * perDecode;
    let prefillTokens = 0;
    let repeats = nextFinish() - step;
    for (let request = requests[next]; request && request.arrival <= now && seated < seats && room > 0; ) {
      const left = promptOf(request) - prefilled;
      if (left > room) {
        repeats = prefillTokens > 0 ? 1 : Math.min(repeats, Math.floor((left - 1) / room));
        prefilled += room * repeats;
        prefillTokens += room;
        break;
      }
      prefillTokens += left;
      room -= left;
      repeats = 1;
      seated++;
      prefilled = 0;
      startDecoding(request);
      request = requests[++next];
    }
    if (server.role === "decode") decoding = decodes.length;
    const tokens = decoding * perDecode + prefillTokens;
    const estimate = stepTime(server, { tokens, context_tokens });
    // The operator's figure is for decoding. What a prefill adds to it is still estimated.
    const duration = server.token_ms
      ? server.token_ms * gainedInStep + estimate - stepTime(server, { tokens: decoding * perDecode, context_tokens })
      : estimate;
    const wait = (requests[next]?.arrival ?? Infinity) - now;
    if (wait > 0) repeats = Math.min(repeats, Math.ceil(wait / duration));
    sink(decoding, prefillTokens, repeats, next);
    now += duration * repeats;
    step += repeats;
    while (nextFinish() <= step) context_tokens -= decodes.pop() ?? 0;
  }
}
