import { INPUT_LIMITS } from "@rungs/planner/deployment";
import { checkAmount } from "../amounts.ts";
import { pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const BEFORE_FIGURES =
  /context\srequests,\s(?=\d+\scontext\stokens,\s\d+\sgeneration\srequests,\s\d+\sgeneration\stokens)/g;
const BEFORE_ENGINE = /Engine(?:Core(?:_DP)?|\s)/g;

// These two spare a match and its slices on each of a million lines.

/** Where the first match of a global pattern ends; -1 without one. */
function endOf(pattern: RegExp, text: string): number {
  pattern.lastIndex = 0;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The number whose digits start at `index`; 0 if none do. */
function digitsAt(text: string, index: number): number {
  let number = 0;
  for (let at = index; ; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (!(digit >= 0 && digit <= 9)) return number;
    number = number * 10 + digit;
  }
}

/** The lines of `--enable-logging-iteration-details`: one for each step. */
export function iterationDetails(): LogSource {
  const tally = new StepTally("tokens");
  const isEngine = new Uint8Array(INPUT_LIMITS.parallel_size);
  let decodeOnly = 0;

  return {
    marker: /context\srequests/,

    line(text: string): boolean {
      const contextAt = endOf(BEFORE_FIGURES, text);
      if (contextAt < 0) return false;
      const requestsAt = text.indexOf(",", contextAt) + 2;
      const generationAt = text.indexOf(",", requestsAt) + 2;
      isEngine[digitsAt(text, endOf(BEFORE_ENGINE, text))] = 1;
      const contextTokens = digitsAt(text, contextAt);
      const tokens = text.includes("dummy)") ? 0 : contextTokens + digitsAt(text, generationAt);
      if (contextTokens > 0) {
        tally.add(tally.seen, "mixed", tokens);
      } else {
        tally.add(tally.seen, "decode", tokens, 1, checkAmount(digitsAt(text, requestsAt), "requests"));
        if (tokens > 0) decodeOnly++;
      }
      return true;
    },

    finish: (): StepsReading => ({
      format: "Server log with iteration details",
      source: "iteration-details",
      ...tally.finish({ ...pooled(isEngine.filter(Boolean).length), decode_only_samples: decodeOnly }),
      notes: [],
    }),
  };
}
