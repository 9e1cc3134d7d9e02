import * as z from "zod/mini";
import { parseInput, wholeNumber } from "../deployment/index.ts";
import type { Budget, Candidate } from "./types.ts";

/** A survey goes at least this far, and never further. */
export const FRONTIER_GRAPHS = { least: 128, most: 512 } as const;

const positive = { error: "must be a number above 0" };
const amount = z.optional(z.number(positive).check(z.gt(0, positive)));
const budgetSchema = z.strictObject(
  {
    graphs: z.optional(wholeNumber(1)),
    streams: z.optional(z.boolean({ error: "must be true or false" })),
    seconds: amount,
    mib: amount,
  },
  { error: "must be an object with any of graphs, streams, seconds and mib" },
);

export function parseBudget(budget: unknown): Budget {
  return parseInput(budgetSchema, budget, "budget");
}

/** A limit on something that has no figure here, such as streams on NVIDIA, says nothing and is not counted. */
export function fitsBudget(candidate: Candidate, budget: Budget, present: Candidate): boolean {
  const { graphs, streams, startup } = candidate;
  const checks = [
    budget.graphs === undefined ? undefined : graphs <= budget.graphs,
    budget.streams ? streams?.fits : undefined,
    budget.seconds === undefined ? undefined : startup.seconds.high <= budget.seconds,
    budget.mib === undefined || !startup.mib ? undefined : startup.mib.high <= budget.mib,
  ].filter((fits) => fits !== undefined);
  return checks.length > 0 ? checks.every(Boolean) : graphs <= present.graphs;
}
