import { count, InputError } from "@rungs/planner/deployment";
import type { LineReader } from "../accumulator.ts";
import { byLines } from "../lines.ts";
import type { StepsReading } from "../types.ts";
import { graphTable } from "./graph-table.ts";
import { iterationDetails } from "./iteration-details.ts";
import { prometheusText } from "./prometheus-text.ts";
import { runningLines } from "./running-lines.ts";

/** Reads the best source that a server's output holds. Sources match on the message, so any prefix will do. */
export function logReader(): LineReader<StepsReading | undefined> {
  // Best first. Once one has a sample, those after it are not asked again.
  const sources = [iterationDetails(), graphTable(), runningLines(), prometheusText()];
  let found = false;
  let longLines = 0;

  return {
    line(text: string): void {
      for (let index = 0; index < sources.length; index++) {
        if (!sources[index]?.line(text)) continue;
        if (sources.length > index + 1) sources.length = index + 1;
        found = true;
      }
    },

    skipLongLine(): void {
      longLines++;
    },

    finish(): StepsReading | undefined {
      const reading = found ? sources.at(-1)?.finish() : undefined;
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
