import type { GraphMode, RuntimeMode } from "./types.ts";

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

export function lowestMode(modes: readonly RuntimeMode[]): RuntimeMode {
  if (modes.includes("NONE")) return "NONE";
  return modes.includes("PIECEWISE") ? "PIECEWISE" : "FULL";
}
