import { count, formatNumber, InputError } from "@rungs/planner/deployment";
import { checkAmount } from "../amounts.ts";
import { MOST_REQUESTS_KEPT, RequestTally } from "../request-tally.ts";
import type { TraceReading } from "../types.ts";
import { numberOf, type Path, type ValueReader } from "./values.ts";

const LISTS = ["input_lens", "output_lens", "start_times"] as const;
const TOTALS = [
  "completed",
  "failed",
  "num_prompts",
  "duration",
  "request_rate",
  "max_concurrency",
  "total_input_tokens",
  "total_output_tokens",
] as const;
/** The lists come one after another, so none can be sampled before the last has been read. */
const MOST_REQUESTS = 2_000_000;

/** All that is kept of a result. Its generated texts are private, and are not among it. */
type Run = Record<(typeof LISTS)[number], number[]> & Partial<Record<(typeof TOTALS)[number], number>>;

function emptyRun(): Run {
  return { input_lens: [], output_lens: [], start_times: [] };
}

/** Spreads evenly over 0 to 1 as `index` counts up, the same on every run. */
function evenly(index: number, irrational: number): number {
  return ((index + 1) * Math.sqrt(irrational)) % 1;
}

/** When a client that only knows its rate sends each request: at random, or all at once without a rate. */
function sendingTimes(requests: number, rate: number | undefined): number[] {
  let time = 0;
  return Array.from({ length: requests }, (_, index) => {
    if (rate) time -= Math.log(evenly(index, 5)) / rate;
    return time;
  });
}

function fromLists(run: Run): Omit<TraceReading, "format" | "source"> {
  const { input_lens, output_lens, start_times } = run;
  if (output_lens.length !== input_lens.length || ![0, input_lens.length].includes(start_times.length)) {
    throw new InputError("input_lens, output_lens and start_times must be equally long. Save the result again.");
  }
  const times = start_times.length > 0 ? start_times : sendingTimes(input_lens.length, run.request_rate);
  const tally = new RequestTally();
  for (const [index, time] of times.entries()) tally.add(time, input_lens[index] ?? 0, output_lens[index] ?? 0);
  return tally.finish();
}

function fromTotals(run: Run): Omit<TraceReading, "format" | "source"> {
  const { completed, total_input_tokens, total_output_tokens } = run;
  if (!completed || total_input_tokens === undefined || !total_output_tokens) {
    throw new InputError("This result holds no completed request. Run the benchmark again with --save-detailed.");
  }
  const means = {
    mean_prompt: checkAmount(total_input_tokens / completed, "tokens"),
    mean_output: checkAmount(total_output_tokens / completed, "tokens"),
  };
  const length = Math.min(Math.ceil(completed), MOST_REQUESTS_KEPT);
  // Equal lengths would make all requests start and end in the same steps.
  const around = (mean: number, irrational: number): number[] =>
    Array.from({ length }, (_, index) => mean * (0.5 + evenly(index, irrational)));
  const reading = fromLists({
    ...run,
    input_lens: around(means.mean_prompt, 2),
    output_lens: around(means.mean_output, 3),
    start_times: [],
  });
  const dropped = run.failed ?? (run.num_prompts ?? completed) - completed;
  return {
    ...reading,
    figures: { requests: completed, ...means, seconds: reading.figures.seconds, ...(dropped > 0 && { dropped }) },
    notes: [
      "Saved without --save-detailed, it holds only totals: lengths are spread from half to 1.5 times their mean.",
    ],
  };
}

function readRun(run: Run): TraceReading {
  const { figures, trace, notes } = run.input_lens.length > 0 ? fromLists(run) : fromTotals(run);
  const timed = run.start_times.length > 0;
  const client = run.max_concurrency ? { max_concurrency: checkAmount(run.max_concurrency, "requests") } : {};
  if (!timed) {
    const sent = run.request_rate ? `at random, ${formatNumber(run.request_rate)} a second` : "as fast as they can be";
    const inFlight = client.max_concurrency ? `, with at most ${formatNumber(client.max_concurrency)} in flight` : "";
    notes.push(`It has no start times, so requests are sent ${sent}${inFlight}.`);
  }
  return {
    kind: "trace",
    format: "vllm bench serve result",
    source: "benchmark",
    figures: { ...figures, ...(!timed && { seconds: run.duration ?? figures.seconds, arrivals: false }), ...client },
    trace: { ...trace, ...client },
    notes,
  };
}

/** The file of `vllm bench serve --save-result`. With `--append-result` it holds several runs. */
export function benchmarkReader(): ValueReader {
  let run = emptyRun();
  let lastRun = run;
  let runs = 0;

  return {
    objectEnd(path: Path): void {
      if (path.length > 0) return;
      [lastRun, run] = [run, emptyRun()];
      runs++;
    },

    value(path: Path, value: unknown): void {
      if (path.length > 2) return;
      const number = numberOf(value);
      const total = TOTALS.find((name) => name === path[0]);
      if (total && Number.isFinite(number) && number >= 0) run[total] = number;
      const list = LISTS.find((name) => name === path[0]);
      if (!list || path.length < 2) return;
      if (Number.isNaN(number)) throw new InputError(`Entry ${Number(path[1]) + 1} of ${list} is not a number.`);
      if (run[list].push(number) > MOST_REQUESTS) {
        throw new InputError(`This result holds more than the limit of ${count(MOST_REQUESTS, "request")}.`);
      }
    },

    finish(): TraceReading {
      const reading = readRun(lastRun);
      if (runs > 1) reading.notes.push(`The file holds ${count(runs, "run")}: this is the last.`);
      return reading;
    },
  };
}
