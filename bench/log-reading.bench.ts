import { strictEqual } from "node:assert";
import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTrafficStream } from "@rungs/formats/traffic";
import { type Measurement, medianCpuTimes } from "./measure.ts";

const BYTES = 200_000_000;
const ROUNDS = 7;
const SERVER = "(APIServer pid=1) INFO 03-09 08:59:10";

/** Repeatable noise from 0 to `below` − 1. */
function noise(index: number, below: number): number {
  return (Math.imul(index, 0x9e3779b1) >>> 8) % below;
}

function runningLine(index: number): string {
  const rates = `Avg prompt throughput: ${noise(index, 2000)}.1 tokens/s, Avg generation throughput: 266.4 tokens/s`;
  const queues = `Running: ${1 + noise(index, 200)} reqs, Waiting: 0 reqs, GPU KV cache usage: 15.8%`;
  return `${SERVER} [loggers.py:259] Engine 00${index % 4}: ${rates}, ${queues}, Prefix cache hit rate: 18.1%\n`;
}

function iterationLine(index: number): string {
  const [prefill, decodes] = [index % 7 === 0 ? 1 + noise(index, 8000) : 0, 1 + noise(index, 200)];
  const context = `${Math.sign(prefill)} context requests, ${prefill} context tokens`;
  const generation = `${decodes} generation requests, ${2 * decodes} generation tokens`;
  const prefix = `(EngineCore_DP${index % 4} pid=301) INFO 04-15 07:30:00 [core.py:357]`;
  return `${prefix} Iteration(${index}): ${context}, ${generation}, iteration elapsed time: 14.80 ms\n`;
}

const ACCESS_LINE = '(APIServer pid=1) INFO:     127.0.0.1:48206 - "POST /v1/chat/completions HTTP/1.1" 200 OK\n';

/** Each gives the text that goes with one sample. */
const LOGS = {
  "a default server log": (index: number) => runningLine(index) + ACCESS_LINE.repeat(noise(index, 20)),
  "a log with a step on every line": iterationLine,
};

/** Returns how many samples it wrote. */
function writeLog(path: string, sample: (index: number) => string): number {
  const file = openSync(path, "w");
  let samples = 0;
  for (let bytes = 0; bytes < BYTES; ) {
    bytes += writeSync(file, Array.from({ length: 500 }, () => sample(samples++)).join(""));
  }
  closeSync(file);
  return samples;
}

async function countLines(chunks: AsyncIterable<string>): Promise<number> {
  let lines = 0;
  let unfinished = "";
  for await (const chunk of chunks) {
    const parts = chunk.split("\n");
    parts[0] = unfinished + parts[0];
    unfinished = parts.pop() ?? "";
    lines += parts.length;
  }
  return lines;
}

async function measure(name: string, path: string, samples: number): Promise<Measurement> {
  async function read(): Promise<void> {
    const reading = await readTrafficStream(createReadStream(path, "utf8"));
    strictEqual(reading.kind === "traffic" && reading.figures.samples, samples);
  }
  const times = await medianCpuTimes({ read, split: () => countLines(createReadStream(path, "utf8")) }, ROUNDS);
  return {
    name: `Reading 200 MB of ${name}: against a line split`,
    value: times.read / times.split,
    unit: "×",
    target: { at_most: 3 },
    detail: `${times.read.toFixed(0)} ms against ${times.split.toFixed(0)} ms of CPU`,
  };
}

export default async function run(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "rungs-bench-"));
  const path = join(folder, "server.log");
  const rows: Measurement[] = [];
  try {
    for (const [name, sample] of Object.entries(LOGS)) rows.push(await measure(name, path, writeLog(path, sample)));
  } finally {
    rmSync(folder, { recursive: true });
  }
  const peak = (process.resourceUsage().maxRSS * 1024) / 1e6;
  const detail = "the most that the whole process held";
  return [...rows, { name: "Reading 200 MB logs: memory", value: peak, unit: "MB", target: { at_most: 300 }, detail }];
}
