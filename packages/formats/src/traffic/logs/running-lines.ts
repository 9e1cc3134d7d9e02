import { count } from "@rungs/planner/deployment";
import { pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const RUNNING = /Running:\s(\d+)\sreqs/;
const ENGINE = /Engine\s(\d{1,4}):|(\d{1,4})\sEngines\sAggregated:/;

/** The statistics that a server logs every ten seconds, for each engine or summed over all. */
export function runningLines(): LogSource {
  const perEngine = new StepTally("requests");
  const summed = new StepTally("requests");
  const engines = new Set<number>();
  let enginesSummed = 0;

  return {
    marker: /Running:/,

    line(text: string): boolean {
      const match = RUNNING.exec(text);
      if (!match) return false;
      const requests = Number(match[1]);
      const engine = ENGINE.exec(text);
      const sumOf = Number(engine?.[2] ?? 1);
      if (sumOf > 1) {
        enginesSummed = sumOf;
        summed.add(summed.seen, "decode", requests, 1, Math.ceil(requests / sumOf));
      } else {
        engines.add(Number(engine?.[1] ?? 0));
        perEngine.add(perEngine.seen, "decode", requests);
      }
      return true;
    },

    finish(): StepsReading {
      const origin = { format: "Server log with Running lines", source: "running-lines" } as const;
      if (perEngine.seen > 0) return { ...origin, ...perEngine.finish(pooled(engines.size)), notes: [] };
      return {
        ...origin,
        ...summed.finish({ engines: enginesSummed, summed_over_engines: true }),
        notes: [
          `These lines are sums over ${count(enginesSummed, "engine")}. Each is shared out evenly, which hides any imbalance between ranks.`,
        ],
      };
    },
  };
}
