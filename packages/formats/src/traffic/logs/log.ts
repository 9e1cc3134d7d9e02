import { count, InputError } from "@rungs/planner/deployment";
import type { LineReader } from "../accumulator.ts";
import { byLines } from "../lines.ts";
import type { StepsReading } from "../types.ts";
import { graphTable } from "./graph-table.ts";
import { iterationDetails } from "./iteration-details.ts";
import type { LogSource } from "./log-source.ts";
import { prometheusText } from "./prometheus-text.ts";
import { runningLines } from "./running-lines.ts";

/** Reads the best source that a server's output holds. Sources match on the message, so any prefix will do. */
export function logReader(): LineReader<StepsReading | undefined> {
  // Best first. Once one has a sample, those after it are not asked again.
  let sources = [iterationDetails(), graphTable(), runningLines(), prometheusText()];
  let present: LogSource[] = [];
  let best: LogSource | undefined;
  let longLines = 0;

  return {
    preview(text: string): void {
      present = sources.filter((source) => present.includes(source) || source.marker.test(text));
    },

    line(text: string): void {
      for (const source of present) {
        if (!source.line(text)) continue;
        if (source !== best) {
          best = source;
          sources = sources.slice(0, sources.indexOf(best) + 1);
          present = present.filter((other) => sources.includes(other));
        }
        return;
      }
    },

    skipLongLine(): void {
      longLines++;
    },

    finish(): StepsReading | undefined {
      const reading = best?.finish();
      if (longLines > 0) reading?.notes.push(`Skipped ${count(longLines, "line")} longer than 1 MiB.`);
      return reading;
    },
  };
}

/** The traffic in a start-up log, if it has any. An idle or garbled tail is no reason to refuse such a log. */
export function readLogTraffic(text: string): StepsReading | undefined {
  try {
    const reader = byLines(logReader());
    reader.chunk(text);
    return reader.finish();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
