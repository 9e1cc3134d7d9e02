import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";

const MOST_PREFILLS = 256;

/** "512, 128", "512 128" or "512 + 128". The page prints 2,048, so that is one number; 512,128 could be either. */
export function parsePrefills(text: string): number[] {
  const words = text.replace(/(?<![\d,])(\d{1,2}),(?=\d{3}(?![\d,]))/g, "$1").split(/[\s,;+]+/);
  const chunks = words.filter(Boolean).map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  if (!chunks.every((chunk) => chunk <= INPUT_LIMITS.tokens)) {
    throw new InputError(`List lengths up to ${formatNumber(INPUT_LIMITS.tokens)} tokens, such as 512, 128.`);
  }
  if (chunks.length > MOST_PREFILLS) throw new InputError(`The limit is ${MOST_PREFILLS} prefills a rank.`);
  return chunks.filter((chunk) => chunk > 0);
}
