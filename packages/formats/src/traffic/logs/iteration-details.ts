import { INPUT_LIMITS } from "@rungs/planner/deployment";
import { checkAmount } from "../amounts.ts";
import { pooled, StepTally } from "../step-tally.ts";
import type { StepsReading } from "../types.ts";
import type { LogSource } from "./log-source.ts";

const SPACE = 32;
const NO_BREAK_SPACE = 160;

/** Walks along a line. A log can hold millions of these, and a pattern with captures is too slow for that. */
class Cursor {
  text = "";
  at = 0;

  /** Reads digits; NaN if there are none. */
  number(): number {
    const { text, at: start } = this;
    let number = 0;
    let at = start;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - 48;
      if (digit < 0 || digit > 9) break;
      number = number * 10 + digit;
    }
    this.at = at;
    return at > start ? number : Number.NaN;
  }

  /** Reads a number and steps over its label, which is told by its first letter; NaN if something else stands here. */
  figure(label: string): number {
    const number = this.number();
    const gap = this.text.charCodeAt(this.at);
    const isLabelled =
      (gap === SPACE || gap === NO_BREAK_SPACE) && this.text.charCodeAt(this.at + 1) === label.charCodeAt(0);
    this.at += 1 + label.length;
    return isLabelled ? number : Number.NaN;
  }
}

/** The lines of `--enable-logging-iteration-details`: one for each step. */
export function iterationDetails(): LogSource {
  const tally = new StepTally("tokens");
  const isEngine = new Uint8Array(INPUT_LIMITS.parallel_size);
  const cursor = new Cursor();
  let decodeOnly = 0;

  function addStep(text: string, contextTokens: number, requests: number, generationTokens: number): void {
    // From vLLM 0.26 the API server prints these lines, with each engine's number.
    const mark = text.includes("_DP") ? "_DP" : "Engine ";
    const rankAt = text.indexOf(mark);
    cursor.at = rankAt + mark.length;
    isEngine[rankAt < 0 ? 0 : cursor.number() || 0] = 1;
    // The rare letter is found far quicker than the word.
    const isDummy = text.includes("y") && text.includes("(dummy)");
    const tokens = isDummy ? 0 : contextTokens + generationTokens;
    if (contextTokens > 0) {
      tally.add(tally.seen, "mixed", tokens);
    } else {
      tally.add(tally.seen, "decode", tokens, 1, checkAmount(requests, "requests"));
      if (tokens > 0) decodeOnly++;
    }
  }

  return {
    marker: /context\srequests/,

    line(text: string): boolean {
      cursor.text = text;
      // "…1 context requests, 300 context tokens, 12 generation requests, 24 generation tokens…"
      for (let at = text.indexOf("x"); at >= 0; at = text.indexOf("x", at + 1)) {
        cursor.at = at + "xt requests, ".length;
        const contextTokens = cursor.figure("context tokens, ");
        const requests = cursor.figure("generation requests, ");
        const generationTokens = cursor.figure("generation tokens");
        if (Number.isNaN(contextTokens + requests + generationTokens)) continue;
        addStep(text, contextTokens, requests, generationTokens);
        return true;
      }
      return false;
    },

    finish: (): StepsReading => ({
      format: "Server log with iteration details",
      source: "iteration-details",
      ...tally.finish({ ...pooled(isEngine.filter(Boolean).length), decode_only_samples: decodeOnly }),
      notes: [],
    }),
  };
}
