import { InputError } from "@rungs/planner/deployment";
import { RequestTally } from "../request-tally.ts";
import type { TraceReading } from "../types.ts";
import { numberOf, type Path, type ValueReader } from "./values.ts";

const KEYS = ["timestamp", "input_length", "output_length"];

/** JSON lines, or one list, of requests with times in milliseconds. */
export function mooncakeReader(): ValueReader {
  const tally = new RequestTally();
  const request = new Map<unknown, unknown>();

  return {
    value(path: Path, value: unknown): void {
      const key = path[typeof path[0] === "number" ? 1 : 0];
      if (KEYS.includes(key as string)) request.set(key, value);
    },

    objectEnd(path: Path): void {
      if (path.length > 1 || typeof path[0] === "string") return;
      const [milliseconds = 0, prompt = 0, output = 0] = KEYS.map((key) => {
        const number = numberOf(request.get(key));
        if (Number.isNaN(number)) throw new InputError(`This request has no number under "${key}".`);
        return number;
      });
      tally.add(milliseconds / 1000, prompt, output);
      request.clear();
    },

    finish: (): TraceReading => ({ format: "Mooncake trace", source: "trace", ...tally.finish() }),
  };
}
