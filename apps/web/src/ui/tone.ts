import "./tone.css";

/** A finding's severity is a tone too. */
export type Tone = "neutral" | "note" | "good" | "warning" | "error";

/** The class that sets `--tone` and `--tone-soft`. */
export function toneClass(tone: Tone): string {
  return `tone-${tone}`;
}
