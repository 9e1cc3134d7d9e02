import type { Observed } from "../../launch/types.ts";
import { findMessages, type Sighting } from "../errors/explain.ts";
import { signature } from "../errors/signature.ts";
import { firstCapture, type LogLine, matchesIn } from "../log-lines.ts";
import { loggedFailure } from "./failures.ts";
import { modeName } from "./logged-arguments.ts";
import { readRepr } from "./repr.ts";

/** The drafter's own bars read "Capturing prefill CUDA graphs", and do not match. */
const BAR = /Capturing (?:CUDA|ACL) graphs \((?:[\w -]{1,30}, )?(PIECEWISE|FULL)\):[^\r(]{0,400}?(\d{1,9})\/(\d{1,9})/g;
const COMPILED = /Batchsize (\d+) is compiled successfully: (\d+)\/(\d+)/g;
const TORCHAIR =
  /Torchair compilation enabled|torchair graph(?: cache)?, this usually|is compiled successfully|torchair_graph_batch_sizes are/;

function ascending(sizes: number[]): number[] {
  return [...new Set(sizes)].sort((first, second) => first - second);
}

function lastList(lines: LogLine[], pattern: RegExp): number[] | undefined {
  const list = matchesIn(lines, pattern).at(-1)?.groups[0];
  return list === undefined ? undefined : ascending(list.match(/\d+/g)?.map(Number) ?? []);
}

function firstNumber(lines: LogLine[], pattern: RegExp): number | undefined {
  const digits = firstCapture(lines, pattern);
  return digits === undefined ? undefined : Number(digits);
}

function torchairGraphs(lines: LogLine[]): Observed {
  const compiled = matchesIn(lines, COMPILED).map(({ groups }) => groups.map(Number));
  const [, , total] = compiled.at(-1) ?? [];
  const done = new Set(compiled.map(([, position]) => position)).size;
  const sizes = done === total ? ascending(compiled.map(([size = 0]) => size)) : undefined;
  return {
    mode: "TORCHAIR",
    ladder: lastList(lines, /torchair_graph_batch_sizes are updated to \[([\d, ]*)\]/g) ?? sizes,
    graph_counts: total === undefined ? undefined : { TORCHAIR: total },
    captured_before_failure: total !== undefined && done < total ? done : undefined,
  };
}

function profiledCounts(lines: LogLine[]): [string, number][] {
  const profiled = matchesIn(lines, /Profiling CUDA graph memory:/g).map(({ line }) => line);
  return matchesIn(profiled, /(PIECEWISE|FULL)=(\d+)/g).map(({ groups: [mode = "", total] }) => [mode, Number(total)]);
}

function capturedGraphs(lines: LogLine[]): Observed {
  const config = lines.filter(({ text }) => text.includes("Initializing a V1 LLM engine")).slice(0, 1);
  const [printedMode] = matchesIn(config, /cudagraph_mode["']: ?/g);
  const mode = printedMode && readRepr(printedMode.line.text, printedMode.end);
  // Where the engine captures twice, first to estimate memory, the later bars count.
  const bars = matchesIn(lines, BAR).map(({ groups }) => groups);
  const counts =
    bars.length > 0 && !isMemoryEstimate(lines)
      ? bars.map(([kind, , total]) => [kind, Number(total)])
      : profiledCounts(lines);
  const [, done, total] = bars.at(-1) ?? [];
  return {
    mode: mode && "value" in mode && mode.value !== null ? modeName(mode.value) : undefined,
    final_mode: matchesIn(lines, /; setting cudagraph_mode=([A-Z_]{4,20})/g).at(-1)?.groups[0],
    ladder:
      lastList(lines, /ACL graphs for cases: \[([\d, ]*)\](?!.{0,60}uniform_decode: True)/g) ??
      lastList(lines, /Adjusted ACL graphs: \[[\d, ]*\] \S+ \[([\d, ]*)\]/g) ??
      lastList(config, /["']cudagraph_capture_sizes["']: ?\[([\d, ]*)\]/g),
    prefill_sizes: lastList(config, /prefill_cudagraph_capture_token_sizes["']: ?\[([\d, ]*)\]/g),
    decode_request_sizes: lastList(config, /decode_cudagraph_capture_request_sizes["']: ?\[([\d, ]*)\]/g),
    graph_counts: counts.length > 0 ? Object.fromEntries(counts) : undefined,
    captured_before_failure: Number(done) < Number(total) ? Number(done) : undefined,
  };
}

/** Some releases capture a few graphs before they size the cache. A log that ends there shows no real capture. */
function isMemoryEstimate(lines: LogLine[]): boolean {
  const minor = firstNumber(lines, /LLM engine \(v0\.(\d+)/g) ?? 0;
  const isSized = lines.some(({ text }) =>
    /KV cache (?:size|memory)|kv_cache_memory_bytes|startup complete/.test(text),
  );
  const passes = matchesIn(lines, /Graph capturing finished/g).length;
  const full = matchesIn(lines, BAR).findLast(({ groups: [mode] }) => mode === "FULL")?.groups[2];
  return minor >= 29 && minor <= 33 && passes > 0 && !isSized && Number(full) <= 2;
}

/** Every rank prints its own, and they capture at the same time. */
function captureCost(lines: LogLine[]): Observed {
  const lastBar = matchesIn(lines, BAR).at(-1)?.line;
  const sinceLastBar = lastBar ? lines.slice(lines.indexOf(lastBar)) : lines;
  const finished = /Graph capturing finished in (\d+(?:\.\d+)?) secs, took (-?\d+(?:\.\d+)?) GiB/g;
  const ranks = matchesIn(sinceLastBar, finished);
  if (ranks.length === 0 || isMemoryEstimate(lines)) return {};
  const largest = (group: number): number =>
    ranks.reduce((most, { groups }) => Math.max(most, Number(groups[group])), 0);
  return { capture_seconds: largest(0), capture_gib: largest(1), captured_before_failure: undefined };
}

function runnerV1(lines: LogLine[]): "v1" | undefined {
  const fallsBack = lines.some(({ text }) => text.includes("Model Runner V2 does not yet support"));
  const loads = lines.some(({ text }) => /\[gpu_model_runner\.py:\d+\] Starting to load model/.test(text));
  return loads && !fallsBack ? "v1" : undefined;
}

const DIED = signature(
  "other",
  /Engine core initialization failed|(?:EngineCore|WorkerProc) failed to start/,
  "The engine stopped with an error that Rungs does not know, and nothing shows that it concerns graphs.",
  "The first traceback in the log has the cause.",
);

/** The message that stopped a start. What a server printed once it was serving is none. */
export function stopIn(lines: LogLine[]): Sighting | undefined {
  const serving = lines.findIndex(({ text }) => text.includes("Application startup complete"));
  const messages = findMessages(serving < 0 ? lines : lines.slice(0, serving));
  const known = messages.find(({ signature }) => signature.meaning && !signature.starts);
  const death = serving < 0 && lines.find(({ text }) => DIED.pattern.test(text));
  if (known || !death) return known;
  const unrelated = messages.find(({ signature }) => signature.meaning === null);
  if (unrelated) return { ...unrelated, signature: { ...unrelated.signature, meaning: DIED.meaning } };
  return { signature: DIED, line: death.line, captured: [] };
}

/** What one start of a server shows that it did. `argumentsLine` is where it printed what it was passed. */
export function observe(lines: LogLine[], argumentsLine: LogLine, stop: Sighting | undefined): Observed {
  // Building the argument parser prints a default budget, before the real one.
  const configured = argumentsLine.text.includes("non-default") ? lines.slice(lines.indexOf(argumentsLine)) : lines;
  const observed: Observed = {
    ...(lines.some(({ text }) => TORCHAIR.test(text)) ? torchairGraphs(lines) : capturedGraphs(lines)),
    ...captureCost(lines),
    // A drafter's backend is printed after the target's, and a vision encoder's in other words.
    attention_backend: firstCapture(lines, /Using ([A-Z][A-Z_\d]{3,40}) attention backend/g),
    runner: lines.some(({ text }) => text.includes("Using V2 Model Runner")) ? "v2" : runnerV1(lines),
    kv_cache_dtype: firstCapture(lines, /LLM engine \(v.{0,4000}? kv_cache_dtype=(?!auto)(\w{1,40}),/g),
    max_num_batched_tokens:
      firstNumber(configured, /Chunked prefill is enabled with max_num_batched_tokens=(\d+)/g) ??
      // The compiler's last range ends at the budget.
      lastList(configured, /compile_ranges_endpoints["']: ?\[([\d, ]+)\]/g)?.at(-1),
    num_hidden_layers: firstNumber(lines, /ACL graph batch sizes.{0,100}? model \(layers: (\d+)\)/g),
    size_budget: firstNumber(lines, /maximum supported batch sizes for ACL graph: (\d+)/g),
    thinned_from: firstNumber(lines, /Adjusted ACL graph batch sizes for .{0,100}?: (\d+) \S{1,9} \d+ sizes/g),
    truncated_to: firstNumber(lines, /Truncating max_cudagraph_capture_size(?: to |.{0,40}truncated_size=)(\d+)/g),
    failure: stop?.signature.meaning ? loggedFailure(stop.signature.meaning) : undefined,
  };
  return Object.fromEntries(Object.entries(observed).filter(([, value]) => value !== undefined));
}
