import { INPUT_LIMITS } from "@rungs/planner/deployment";
import { sumCounts } from "@rungs/planner/traffic";
import { checkAmount } from "../amounts.ts";
import { StepTally } from "../step-tally.ts";
import type { Samples, StepFigures, StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const ROW = /\|\s*(\d+)\s*\|\s*(\d+)\s*\|\s*\d+\s*\|\s*(?:CUDAGraphMode\.)?(FULL|PIECEWISE|NONE)\s*\|\s*(\d+)\s*\|/;
const MODE = /-\sMode:\s(?:CUDAGraphMode\.)?(FULL_AND_PIECEWISE|FULL_DECODE_ONLY|FULL|PIECEWISE|NONE)\b/;
const LADDER = /-\sCapture\ssizes:\s\[([\d,\s]*)\]/;

/** A step that fitted a full graph and still ran without one was no plain decode step. */
function classify(samples: Samples, largestFull: number): Samples {
  const { unclassified = [], ...rest } = samples;
  return {
    ...rest,
    mixed: unclassified.filter(([size]) => size <= largestFull),
    unclassified: unclassified.filter(([size]) => size > largestFull),
  };
}

/** In mode FULL a step with a prefill runs a full graph too, so a row's mode tells nothing. */
function forgetClasses({ unclassified = [], decode_tokens = [] }: Samples): Samples {
  return { decode: [], mixed: [], unclassified: sumCounts([unclassified, decode_tokens]) };
}

/** The tables of `--cudagraph-metrics`. Each covers one interval, with its rows by count, so time goes by table. */
export function graphTable(): LogSource {
  const tally = new StepTally("tokens");
  const observed: NonNullable<StepFigures["observed"]> = {};
  let table = 0;
  let paddedTokens = 0;
  let eagerSteps = 0;
  let largestFull = 0;

  function readHeading(text: string): void {
    if (text.includes("Unpadded")) table++;
    const mode = MODE.exec(text)?.[1];
    if (mode) observed.mode = mode;
    const sizes = LADDER.exec(text)?.[1]?.match(/\d+/g);
    if (sizes && sizes.length <= INPUT_LIMITS.rungs) {
      observed.ladder = sizes.map(Number).sort((left, right) => left - right);
    }
  }

  return {
    marker: /CUDAGraph\sConfig|Unpadded\sTokens/,

    line(text: string): boolean {
      const row = text.includes("|") && ROW.exec(text);
      if (!row) {
        readHeading(text);
        return false;
      }
      const tokens = Number(row[1]);
      const padded = checkAmount(Number(row[2]), "tokens");
      const steps = Number(row[4]);
      tally.add(table, row[3] === "FULL" ? "decode_tokens" : "unclassified", tokens, steps);
      if (tokens === 0) return true;
      paddedTokens += padded * steps;
      if (row[3] === "NONE") eagerSteps += steps;
      if (row[3] === "FULL") largestFull = Math.max(largestFull, tokens);
      return true;
    },

    finish(): StepsReading {
      const { figures, steps, halves } = tally.finish();
      const settle = (samples: Samples): Samples =>
        observed.mode === "FULL" ? forgetClasses(samples) : classify(samples, largestFull);
      return {
        kind: "traffic",
        format: "Server log with CUDA graph metrics",
        source: "graph-table",
        figures: {
          ...figures,
          mean_padded: paddedTokens / figures.samples,
          eager_samples: eagerSteps,
          ...((observed.mode || observed.ladder) && { observed }),
        },
        steps: settle(steps),
        ...(halves && { halves: [settle(halves[0]), settle(halves[1])] }),
        notes: [],
      };
    },
  };
}
