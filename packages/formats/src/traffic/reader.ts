import { InputError } from "@rungs/planner/deployment";
import { checkEncoding } from "../text/limits.ts";
import type { ChunkReader } from "./accumulator.ts";
import { benchmarkReader } from "./json/benchmark.ts";
import { mooncakeReader } from "./json/mooncake.ts";
import { queryRangeReader } from "./json/query-range.ts";
import { byValues } from "./json/values.ts";
import { atLine, byLines } from "./lines.ts";
import { logReader } from "./logs/log.ts";
import { HEAD_LENGTH, type Shape, shapeOf } from "./recognise.ts";
import { tableReader } from "./tables/rows.ts";
import type { TrafficReading } from "./types.ts";

const NO_TRAFFIC =
  'No traffic was found. Rungs reads "Running: N reqs" lines, iteration details, --cudagraph-metrics tables, ' +
  "Prometheus metrics and query results, Grafana CSV, benchmark results, request traces and two columns of size and count.";

const JSON_READERS = { "query-range": queryRangeReader, benchmark: benchmarkReader, mooncake: mooncakeReader };

function readerFor(shape: Shape): ChunkReader {
  const firstLine = shape.body + 1;
  if (shape.kind !== "table") return byValues(JSON_READERS[shape.kind](), firstLine);
  try {
    return byLines(tableReader(shape), firstLine);
  } catch (error) {
    throw atLine(error, shape.body);
  }
}

function start(head: string): ChunkReader<TrafficReading | undefined> {
  if (head.startsWith("\u001f\ufffd") || head.startsWith("PK\u0003")) {
    throw new InputError("This file is compressed, or a workbook. Unpack it, or save it as CSV.");
  }
  checkEncoding(head);
  const shape = shapeOf(head);
  const reader = shape ? readerFor(shape) : byLines(logReader());
  reader.chunk(head.replace(new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n?|\\n|$)){${shape?.body ?? 0}}`), ""));
  return reader;
}

/** Reads any source of traffic: it holds the start of the text back, to tell which it is. */
export function trafficReader(): ChunkReader {
  let head = "";
  let reader: ChunkReader<TrafficReading | undefined> | undefined;

  return {
    chunk(text: string): void {
      if (reader) {
        reader.chunk(text);
        return;
      }
      head = head === "" ? text.replace(/^\ufeff/, "") : head + text;
      if (head.length >= HEAD_LENGTH) reader = start(head);
    },

    finish(): TrafficReading {
      const reading = (reader ?? start(head)).finish();
      if (!reading) throw new InputError(head.trim() === "" ? "It is empty." : NO_TRAFFIC);
      return reading;
    },
  };
}
