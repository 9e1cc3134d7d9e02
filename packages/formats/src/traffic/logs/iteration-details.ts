import { checkAmount } from "../amounts.ts";
import { pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const STEP = /(\d+) context tokens, (\d+) generation requests, (\d+) generation tokens/y;
const BEFORE_STEP = " context requests, ";
const ENGINE = /(?:EngineCore_DP|Engine )(\d{1,4})/;

/** The lines of `--enable-logging-iteration-details`: one for each step. */
export function iterationDetails(): LogSource {
  const tally = new StepTally("tokens");
  const engines = new Set<number>();
  let decodeOnly = 0;

  return {
    line(text: string): boolean {
      const start = text.indexOf(BEFORE_STEP);
      if (start < 0) return false;
      STEP.lastIndex = start + BEFORE_STEP.length;
      const match = STEP.exec(text);
      if (!match) return false;
      engines.add(Number(ENGINE.exec(text)?.[1] ?? 0));
      const contextTokens = Number(match[1]);
      const tokens = text.includes("(dummy)") ? 0 : contextTokens + Number(match[3]);
      if (contextTokens > 0) {
        tally.add(tally.seen, "mixed", tokens);
      } else {
        tally.add(tally.seen, "decode", tokens, 1, checkAmount(Number(match[2]), "requests"));
        if (tokens > 0) decodeOnly++;
      }
      return true;
    },

    finish: (): StepsReading => ({
      format: "Server log with iteration details",
      source: "iteration-details",
      ...tally.finish({ ...pooled(engines.size), decode_only_samples: decodeOnly }),
      notes: [],
    }),
  };
}
