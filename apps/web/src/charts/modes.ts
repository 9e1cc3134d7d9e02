import type { RuntimeMode, Segment } from "@rungs/planner/engines";

/** How a step runs, as the page shows it. `HOLLOW` is padded for a graph that was never captured. */
export type Mode = RuntimeMode | "CRASH" | "HOLLOW";

export interface ModeStyle {
  label: string;
  /** CSS colours: the mode's own, and that of text written on it. */
  colour: string;
  ink: string;
  /** The angles, in degrees, of the lines that tell the mode apart without colour. None is a solid fill. */
  pattern: readonly number[];
  /** Where modes share a pixel, the most harmful is drawn. */
  harm: number;
}

const ON_DEEP = "var(--on-accent)";
const ON_PALE = "light-dark(var(--text), var(--page))";

export const MODES: Record<Mode, ModeStyle> = {
  FULL: { label: "Full graph", colour: "var(--mode-full)", ink: ON_DEEP, pattern: [], harm: 0 },
  TORCHAIR: { label: "TorchAir graph", colour: "var(--mode-full)", ink: ON_DEEP, pattern: [], harm: 0 },
  PIECEWISE: { label: "Piecewise", colour: "var(--mode-piecewise)", ink: ON_PALE, pattern: [0], harm: 1 },
  NONE: { label: "Eager", colour: "var(--mode-eager)", ink: ON_PALE, pattern: [45], harm: 2 },
  HOLLOW: { label: "Padded, no graph", colour: "var(--mode-eager)", ink: ON_PALE, pattern: [0, 90], harm: 3 },
  CRASH: { label: "Crash", colour: "var(--mode-crash)", ink: ON_DEEP, pattern: [45, -45], harm: 4 },
};

/** Pixels from one line of a pattern to the next, and the width of a line. */
export const PATTERN_PITCH = 6;
export const PATTERN_LINE = 1.5;

export function modeOf(segment: Pick<Segment, "mode" | "hollow">): Mode {
  return segment.hollow ? "HOLLOW" : segment.mode;
}

export function replaysGraph(mode: Mode): boolean {
  return MODES[mode].harm < MODES.NONE.harm;
}

/** The mode's colour and pattern as a CSS `background`. */
export function modeBackground(mode: Mode): string {
  const { colour, pattern } = MODES[mode];
  const line = "color-mix(in srgb, var(--surface) 55%, transparent)";
  const stops = `transparent 0 ${PATTERN_PITCH - PATTERN_LINE}px, ${line} 0 ${PATTERN_PITCH}px`;
  return [...pattern.map((angle) => `repeating-linear-gradient(${angle + 90}deg, ${stops})`), colour].join(", ");
}
