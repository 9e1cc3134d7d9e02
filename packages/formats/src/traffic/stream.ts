import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import type { TrafficReading } from "./types.ts";

function checkLength(length: number): void {
  if (length > INPUT_LIMITS.streamed_bytes) {
    throw new InputError(
      "This file is larger than the limit of 1 GiB. Keep a busy hour of it, or only its traffic lines.",
    );
  }
}

/** Reads a source of any length in bounded memory. Give its size in `bytes`, if known, to refuse a huge one at once. */
export async function readTrafficStream(chunks: AsyncIterable<string>, bytes = 0): Promise<TrafficReading> {
  checkLength(bytes);
  const reader = (await import("./reader.ts")).trafficReader();
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    checkLength(length);
    reader.chunk(chunk);
  }
  return reader.finish();
}
