import type { StartedPlan } from "../core/types.ts";

/** The workers apply these rules after the engine has printed its mode and its sizes. */
const AFTER_PRINTING = new Set([
  "support-downgrade",
  "uncompiled-model",
  "logged-graphs",
  "spec-rounding",
  "mamba-blocks",
  "second-pass",
]);

/** The mode and the ladder that a start-up log shows. */
export function asPrinted({ trace, mode, ladder }: StartedPlan): { mode: string; ladder: number[] } {
  const first = trace.findIndex(({ rule }) => AFTER_PRINTING.has(rule));
  if (first < 0 || mode === "TORCHAIR") return { mode, ladder };
  const earlierMode = trace
    .slice(first)
    .flatMap(({ changes }) => changes)
    .find(({ name }) => name === "mode")?.from;
  return { mode: typeof earlierMode === "string" ? earlierMode : mode, ladder: trace[first - 1]?.ladder ?? [] };
}
