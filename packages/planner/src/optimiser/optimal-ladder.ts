import * as z from "zod/mini";
import { formatNumber, INPUT_LIMITS, InputError, parseInput, wholeNumber } from "../deployment/index.ts";
import { ascending, roundUp } from "../sizes.ts";
import { solveLadder } from "./solve.ts";

export interface LadderRequest {
  /** How many steps there are of each size, in tokens. */
  demand: Record<number, number>;
  /** Every rung is a multiple of this. */
  step: number;
  max_size: number;
  /** The most rungs. */
  budget: number;
}

export interface OptimalLadder {
  ladder: number[];
  padded_tokens: number;
}

/** The search keeps four bytes for each size and rung. */
const MOST_CELLS = 2 ** 27;

const steps = { error: "must be a number of steps, 0 or more" };
const requestSchema = z.object(
  {
    demand: z.record(z.string(), z.number(steps).check(z.gte(0, steps), z.lte(Number.MAX_SAFE_INTEGER, steps)), {
      error: "must be an object that maps a size to its number of steps",
    }),
    step: wholeNumber(1),
    max_size: wholeNumber(1),
    budget: wholeNumber(1, INPUT_LIMITS.rungs),
  },
  { error: "must be an object with demand, step, max_size and budget" },
);

/** The smallest rung that holds a size of the demand. */
function rungFor(key: string, step: number, max_size: number): number {
  const field = `demand.${key}`;
  if (!/^\d+$/.test(key)) throw new InputError(`${field} must be a size: a whole number of tokens.`, { field });
  const rung = roundUp(Number(key), step);
  if (rung <= max_size) return rung;
  throw new InputError(`${field} fits no multiple of ${formatNumber(step)} up to max_size ${formatNumber(max_size)}.`, {
    field,
  });
}

/** The ladder of at most `budget` rungs that covers all the demand with the fewest padded tokens. */
export function optimalLadder(request: LadderRequest): OptimalLadder {
  const { demand, step, max_size, budget } = parseInput(requestSchema, request, "request");
  // A rung that no step needs can move down at no cost, so only the demand's own sizes are candidates.
  const stepsByRung = new Map<number, number>();
  let alignment = 0;
  for (const [key, weight] of Object.entries(demand)) {
    const rung = weight > 0 ? rungFor(key, step, max_size) : 0;
    if (rung === 0) continue;
    stepsByRung.set(rung, (stepsByRung.get(rung) ?? 0) + weight);
    alignment += weight * (rung - Number(key));
  }
  const sizes = ascending(stepsByRung.keys());
  if (sizes.length <= budget) return { ladder: sizes, padded_tokens: alignment };
  if (sizes.length * budget > MOST_CELLS) {
    const problem = `${formatNumber(budget)} rungs × ${formatNumber(sizes.length)} distinct sizes`;
    const message = `budget is too large: ${problem} is past the limit of ${formatNumber(MOST_CELLS)}. Raise step.`;
    throw new InputError(message, { field: "budget" });
  }

  const weights = Float64Array.from(sizes, (size) => stepsByRung.get(size) as number);
  const ladder = solveLadder({ sizes, classes: [{ weights, costs: sizes }], budget }).ladderFor(budget) as number[];
  // Summed afresh: taking the real tokens off the total cost would lose the digits of a small difference.
  let rung = 0;
  const padding = sizes.reduce((sum, size, index) => {
    if ((ladder[rung] as number) < size) rung++;
    return sum + (weights[index] as number) * ((ladder[rung] as number) - size);
  }, 0);
  return { ladder, padded_tokens: alignment + padding };
}
