import type { GraphMode, RuntimeMode } from "./types.ts";

/** As in "full graphs to 40 requests". */
export const GRAPH_KINDS: Record<Exclude<RuntimeMode, "NONE">, string> = {
  FULL: "full",
  PIECEWISE: "piecewise",
  TORCHAIR: "TorchAir",
};

export const MODE_NAMES: Record<GraphMode, string> = {
  NONE: "Eager",
  PIECEWISE: "Piecewise",
  FULL: "Full",
  FULL_DECODE_ONLY: "Full, decode only",
  FULL_AND_PIECEWISE: "Full and piecewise",
  TORCHAIR: "TorchAir",
};

/** A dual mode runs uniform decode batches in full graphs of their own. */
export function isDual(mode: GraphMode): boolean {
  return mode === "FULL_DECODE_ONLY" || mode === "FULL_AND_PIECEWISE";
}

export function hasFull(mode: GraphMode): boolean {
  return mode === "FULL" || isDual(mode);
}

export function hasPiecewise(mode: GraphMode): boolean {
  return mode === "PIECEWISE" || mode === "FULL_AND_PIECEWISE";
}

/** How batches other than uniform decodes run. */
export function mixedMode(mode: GraphMode): RuntimeMode {
  if (hasPiecewise(mode)) return "PIECEWISE";
  return mode === "FULL" ? "FULL" : "NONE";
}

/** The best that a step can get in an engine that has this mode. */
export function bestMode(mode: GraphMode): RuntimeMode {
  return mode === "TORCHAIR" ? mode : "FULL";
}

export function lowestMode(modes: readonly RuntimeMode[]): RuntimeMode {
  if (modes.includes("NONE")) return "NONE";
  return modes.includes("PIECEWISE") ? "PIECEWISE" : "FULL";
}
