import { count, formatNumber, InputError } from "@rungs/planner/deployment";
import { checkAmount } from "./amounts.ts";
import type { TraceReading } from "./types.ts";

export const MOST_REQUESTS_KEPT = 200_000;
const WINDOW_SECONDS = 60;

interface Request {
  /** Seconds from the first row, which need not be the earliest. */
  arrival: number;
  prompt: number;
  output: number;
}

function windowOf(arrival: number): number {
  return Math.floor(arrival / WINDOW_SECONDS);
}

/**
 * Collects the requests of a trace, in any order. Of a long one it keeps every second minute, then every fourth and
 * so on: whole minutes keep the rate and the bursts, which a random sample of requests would thin out.
 */
export class RequestTally {
  #kept: Request[] = [];
  #stride = 1;
  /** One minute alone fills the space. */
  #full = false;
  #origin: number | undefined;
  #first = 0;
  #last = 0;
  #requests = 0;
  #prompts = 0;
  #outputs = 0;
  #dropped = 0;

  add(seconds: number, prompt: number, output: number): void {
    checkAmount(prompt, "tokens");
    if (checkAmount(output, "tokens") === 0) {
      this.#dropped++;
      return;
    }
    if (!(Math.abs(seconds) <= Number.MAX_SAFE_INTEGER)) throw new InputError(`${seconds} is no time of arrival.`);
    this.#origin ??= seconds;
    const arrival = seconds - this.#origin;
    this.#first = Math.min(this.#first, arrival);
    this.#last = Math.max(this.#last, arrival);
    this.#requests++;
    this.#prompts += prompt;
    this.#outputs += output;
    if (this.#full || windowOf(arrival) % this.#stride !== 0) return;
    this.#kept.push({ arrival, prompt, output });
    while (this.#kept.length > MOST_REQUESTS_KEPT) this.#thin();
  }

  finish(): Pick<TraceReading, "kind" | "figures" | "trace" | "notes"> {
    if (this.#requests === 0) {
      throw new InputError(this.#dropped > 0 ? "Every request failed: none has any output." : "It holds no requests.");
    }
    const kept = this.#kept.sort((left, right) => left.arrival - right.arrival);
    const closeGaps = (arrival: number): number =>
      arrival - windowOf(arrival) * WINDOW_SECONDS * (1 - 1 / this.#stride);
    const start = closeGaps(kept[0]?.arrival ?? 0);
    return {
      kind: "trace",
      figures: {
        requests: this.#requests,
        mean_prompt: this.#prompts / this.#requests,
        mean_output: this.#outputs / this.#requests,
        seconds: this.#last - this.#first,
        ...(this.#dropped > 0 && { dropped: this.#dropped }),
      },
      trace: {
        arrivals: Float64Array.from(kept, ({ arrival }) => closeGaps(arrival) - start),
        prompts: Uint32Array.from(kept, ({ prompt }) => Math.round(prompt)),
        outputs: Uint32Array.from(kept, ({ output }) => Math.ceil(output)),
      },
      notes: kept.length < this.#requests ? [this.#samplingNote()] : [],
    };
  }

  #thin(): void {
    this.#full = this.#kept.every(({ arrival }) => windowOf(arrival) === 0);
    if (this.#full) {
      this.#kept.pop();
      return;
    }
    this.#stride *= 2;
    this.#kept = this.#kept.filter(({ arrival }) => windowOf(arrival) % this.#stride === 0);
  }

  #samplingNote(): string {
    const which = this.#full ? "the first of one minute" : `one minute in every ${formatNumber(this.#stride)}`;
    return `This trace is sampled: ${formatNumber(this.#kept.length)} of its ${count(this.#requests, "request")} are replayed, ${which}.`;
  }
}
