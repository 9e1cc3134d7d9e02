import { InputError } from "@rungs/planner/deployment";
import { readTrafficStream, type StepsReading, type TraceReading } from "../../src/traffic/index.ts";
import { fixture } from "../launch/support.ts";

type Expected = Record<string, Record<string, unknown> & { kind: string; never_share?: string[] }>;

export const EXPECTED = Object.entries(JSON.parse(fixture("expected.json")) as Expected).filter(
  ([, { kind }]) => kind === "traffic" || kind === "trace",
);

export function sample(number: string): string {
  return fixture(`samples/${EXPECTED.find(([name]) => name.startsWith(number))?.[0]}`);
}

async function* chunksOf(text: string, length: number) {
  for (let start = 0; start < text.length; start += length) yield text.slice(start, start + length);
}

export function stream(text: string, chunkLength = 65_536) {
  return readTrafficStream(chunksOf(text, chunkLength));
}

export async function stepsOf(text: string) {
  return (await stream(text)) as StepsReading;
}

export async function traceOf(text: string) {
  return (await stream(text)) as TraceReading;
}

/** "line: message" of the refusal that the text must meet. */
export async function refusalOf(text: string) {
  const error = await stream(text).catch((thrown: unknown) => thrown);
  if (!(error instanceof InputError))
    throw new Error(`Expected a refusal, got ${JSON.stringify(error)?.slice(0, 200)}`);
  return `${error.line}: ${error.message}`;
}

export function running(requests: number, engine = "Engine 000") {
  return `INFO 03-09 08:59:10 [loggers.py:259] ${engine}: Avg prompt throughput: 1.0 tokens/s, Running: ${requests} reqs, Waiting: 7 reqs\n`;
}

export function iteration(context: number, requests: number, tokens: number, process = "EngineCore", end = "") {
  const figures = `${Math.sign(context)} context requests, ${context} context tokens, ${requests} generation requests, ${tokens} generation tokens`;
  return `(${process} pid=3) INFO 04-15 07:30:00 [core.py:357] Iteration(1): ${figures}, iteration elapsed time: 1.50 ms${end}\n`;
}

export function graphTable(mode: string, rows: [number, number, string, number][]) {
  const heading = `**CUDAGraph Config Settings:**\n\n- Mode: ${mode}\n- Capture sizes: [8, 16]\n\n| Unpadded Tokens | Padded Tokens | Num Paddings | Runtime Mode | Count |\n`;
  return (
    heading +
    rows
      .map(([real, padded, ran, steps]) => `| ${real} | ${padded} | ${padded - real} | ${ran} | ${steps} |\n`)
      .join("")
  );
}
