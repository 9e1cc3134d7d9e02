import { applyEdits, type Deployment, formatNumber, InputError } from "@rungs/planner/deployment";
import { findRelease, type Plan, plan } from "@rungs/planner/engines";
import type { Observed } from "../types.ts";
import type { Assumption } from "./types.ts";

interface Guess {
  deployment: Deployment;
  assumptions: Assumption[];
}

/** A value that the planner refuses is reported when the caller plans, at its own field. */
function tryPlan(deployment: Deployment): Plan | undefined {
  try {
    return plan(deployment);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The default token budget differs by device. */
function inferDevice(guess: Guess, budget: number | undefined): Guess {
  const { deployment, assumptions } = guess;
  const fits = (candidate: Deployment): boolean => tryPlan(candidate)?.facts.max_num_batched_tokens === budget;
  if (budget === undefined || !assumptions.some(({ field }) => field === "device") || fits(deployment)) return guess;
  const devices = findRelease(deployment.engine).devices.filter((device) => fits({ ...deployment, device }));
  const [device] = devices;
  if (device === undefined) return guess;
  const text = `The log's token budget, ${formatNumber(budget)}, is the default on ${devices.join(" and ")}, so this is ${device}.`;
  return {
    deployment: { ...deployment, device },
    assumptions: assumptions.map((assumption) =>
      assumption.field === "device" ? { ...assumption, text } : assumption,
    ),
  };
}

function inferExpansionMode(guess: Guess, sizeBudget: number | undefined): Guess {
  const fits = (candidate: Deployment): boolean => {
    const planned = tryPlan(candidate);
    return planned?.starts === true && planned.size_budget === sizeBudget;
  };
  if (sizeBudget === undefined || fits(guess.deployment)) return guess;
  const deployment = applyEdits(guess.deployment, [{ path: "env.HCCL_OP_EXPANSION_MODE", value: "AIV" }]);
  const text = `The log's budget of ${sizeBudget} sizes is the one with HCCL_OP_EXPANSION_MODE=AIV, so that is taken as set.`;
  return fits(deployment) ? { deployment, assumptions: [...guess.assumptions, { field: "engine", text }] } : guess;
}

/** A log names neither its device nor its variables, but two of its figures give them away. */
export function inferFromLog(guess: Guess, observed: Observed = {}): Guess {
  return inferExpansionMode(inferDevice(guess, observed.max_num_batched_tokens), observed.size_budget);
}
