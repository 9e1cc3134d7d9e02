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

/** The requests that are decoding. */
class Decodes {
  /** The next to finish comes last. */
  readonly #requests: { lastStep: number; context: number }[] = [];
  context = 0;

  get size(): number {
    return this.#requests.length;
  }

  get nextFinish(): number {
    return this.#requests.at(-1)?.lastStep ?? Infinity;
  }

  add(lastStep: number, context: number): void {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#requests[middle]?.lastStep ?? 0) >= lastStep) low = middle + 1;
      else high = middle;
    }
    this.#requests.splice(low, 0, { lastStep, context });
    this.context += context;
  }

  finishUpTo(step: number): void {
    while (this.nextFinish <= step) this.context -= this.#requests.pop()?.context ?? 0;
  }
}

/**
 * Continuous batching with chunked prefill on one rank: every decode runs, and prompts fill what is left of the token
 * budget in order of arrival. Equal steps are taken together, so the work grows with requests and not with tokens.
 */
export function schedule(requests: readonly Request[], server: Server, mostInFlight: number, sink: StepSink): void {
  const perDecode = server.tokens_per_request;
  const budget = Math.max(server.max_num_batched_tokens, perDecode);
  const seats = Math.max(1, Math.min(server.max_num_seqs, mostInFlight, Math.floor(budget / perDecode)));
  const gainedInStep = (1 - DRAFT_ACCEPTANCE ** perDecode) / (1 - DRAFT_ACCEPTANCE);
  const decodes = new Decodes();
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
    if (stepsLeft > 0) decodes.add(firstStep + Math.ceil(stepsLeft / gainedInStep), context);
  }

  while (next < requests.length || decodes.size > 0) {
    if (decodes.size === 0) now = Math.max(now, requests[next]?.arrival ?? now);
    let decoding = decodes.size;
    let seated = decoding;
    let room = budget - decoding * perDecode;
    let prefillTokens = 0;
    let repeats = decodes.nextFinish - step;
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
    if (server.role === "decode") decoding = decodes.size;
    const tokens = decoding * perDecode + prefillTokens;
    const duration = stepTime(server, { tokens, context_tokens: decodes.context });
    const wait = (requests[next]?.arrival ?? Infinity) - now;
    if (wait > 0) repeats = Math.min(repeats, Math.ceil(wait / duration));
    sink(decoding, prefillTokens, repeats, next);
    now += duration * repeats;
    step += repeats;
    decodes.finishUpTo(step);
  }
}
