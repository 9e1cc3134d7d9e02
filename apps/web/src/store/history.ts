import { INPUT_LIMITS } from "@rungs/planner/deployment";
import type { Content } from "./document.ts";

const MOST_STEPS = 200;
/** Each step holds its whole text and what was read from it, so a long file gets fewer steps. */
const MOST_CHARACTERS = 4 * INPUT_LIMITS.text_bytes;

/** The steps of undo with one more, and without the oldest where they no longer fit. */
export function withStep(past: readonly Content[], step: Content): Content[] {
  const steps = [...past.slice(1 - MOST_STEPS), step];
  let characters = 0;
  const tooOld = steps.findLastIndex(({ source }) => {
    characters += source.text.length;
    return characters > MOST_CHARACTERS;
  });
  return steps.slice(tooOld + 1);
}
