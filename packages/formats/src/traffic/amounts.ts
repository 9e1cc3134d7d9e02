import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";

export type Unit = "requests" | "tokens";

export function checkAmount(amount: number, unit: Unit): number {
  // Not `INPUT_LIMITS[unit]`: a look-up by a changing key is slow, and this runs for each line of a log.
  const limit = unit === "tokens" ? INPUT_LIMITS.tokens : INPUT_LIMITS.requests;
  if (amount >= 0 && amount <= limit) return amount;
  throw new InputError(`${amount} is no number of ${unit}: it must be from 0 to the limit of ${formatNumber(limit)}.`);
}

export function checkWeight(weight: number): number {
  if (weight >= 0 && weight <= Number.MAX_SAFE_INTEGER) return weight;
  throw new InputError(`${weight} is no count of steps: it must be from 0 to the limit of 2^53.`);
}

/** A piece of the input for a message, cut short. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
