import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";

const MOST_PREFILLS = 256;

/** "512, 128", "512 128" or "512 + 128". */
export function parsePrefills(text: string): number[] {
  if (/\b\d{1,2},\d{3}\b/.test(text))
    throw new InputError("One length or two? Drop the comma, or add a space after it.");
  const words = text.split(/[\s,;+]+/);
  const chunks = words.filter(Boolean).map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  if (!chunks.every((chunk) => chunk <= INPUT_LIMITS.tokens)) {
    throw new InputError(`List lengths up to ${formatNumber(INPUT_LIMITS.tokens)} tokens, such as 512, 128.`);
  }
  if (chunks.length > MOST_PREFILLS) throw new InputError(`The limit is ${MOST_PREFILLS} prefills a rank.`);
  return chunks.filter((chunk) => chunk > 0);
}
