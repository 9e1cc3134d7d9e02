import { readTrafficStream, type TrafficReading } from "@rungs/formats/traffic";
import type { Report } from "./protocol.ts";

async function* textOf(file: Blob, report: Report): AsyncGenerator<string> {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let bytes = 0;
  let percent = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    yield decoder.decode(next.value, { stream: true });
    bytes += next.value.length;
    const reached = Math.floor((100 * bytes) / file.size);
    if (reached > percent) report(reached / 100);
    percent = reached;
  }
}

export function readTraffic(file: Blob, report: Report): Promise<TrafficReading> {
  return readTrafficStream(textOf(file, report), file.size);
}
