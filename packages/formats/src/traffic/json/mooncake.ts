import { InputError, isJsonObject, type JsonObject } from "@rungs/planner/deployment";
import type { LineReader } from "../accumulator.ts";
import { RequestTally } from "../request-tally.ts";
import { isBlank } from "../tables/header.ts";
import type { TraceReading } from "../types.ts";

function parseRequest(line: string): JsonObject {
  try {
    const request: unknown = JSON.parse(line);
    if (isJsonObject(request)) return request;
  } catch {
    // The same message serves both faults.
  }
  throw new InputError("This line is not one whole JSON object. A Mooncake trace has one request on each line.");
}

function numberAt(request: JsonObject, key: string): number {
  const value = request[key];
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  throw new InputError(`This request has no number under "${key}".`);
}

/** JSON lines, with times in milliseconds. */
export function mooncakeReader(): LineReader {
  const tally = new RequestTally();
  return {
    line(text: string): void {
      if (isBlank(text)) return;
      const request = parseRequest(text);
      const seconds = numberAt(request, "timestamp") / 1000;
      tally.add(seconds, numberAt(request, "input_length"), numberAt(request, "output_length"));
    },
    finish: (): TraceReading => ({ format: "Mooncake trace", source: "trace", ...tally.finish() }),
  };
}
