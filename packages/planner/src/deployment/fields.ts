import * as z from "zod/mini";
import { INPUT_LIMITS } from "./input-limits.ts";
import { formatNumber } from "./words.ts";

export function wholeNumber(min: number, max: number = INPUT_LIMITS.tokens): z.ZodMiniNumber {
  const error = `must be a whole number from ${min} to the limit of ${formatNumber(max)}`;
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodMiniType<Choice> {
  return z.enum(choices, { error: `must be one of ${choices.join(", ")}` });
}

export const text = z.string({ error: "must be text" });
export const anObject = { error: "must be an object" };
