import { applyEdits, type Deployment, formatNumber, unlessInvalid } from "@rungs/planner/deployment";
import { candidateDevices, platformOfDevice } from "@rungs/planner/devices";
import { findRelease, type Plan, plan } from "@rungs/planner/engines";
import type { Observed } from "../launch/types.ts";
import type { Assumption } from "./types.ts";

interface Guess {
  deployment: Deployment;
  assumptions: Assumption[];
}

/** A value that the planner refuses is reported when the caller plans, at its own field. */
function tryPlan(deployment: Deployment): Plan | undefined {
  return unlessInvalid(() => plan(deployment));
}

/** Replaces an assumed device whose plan does not fit the log. `reason` gets the devices whose plans do. */
function inferDevice(guess: Guess, fitsLog: (planned: Plan) => boolean, reason: (devices: string) => string): Guess {
  const { deployment, assumptions } = guess;
  const fits = (device: Deployment["device"]): boolean => {
    const planned = tryPlan({ ...deployment, device });
    return planned !== undefined && fitsLog(planned);
  };
  if (!assumptions.some(({ field }) => field === "device") || fits(deployment.device)) return guess;
  const devices = candidateDevices(platformOfDevice(deployment.device)).filter(
    (device) => findRelease(deployment.engine).devices.includes(device) && fits(device),
  );
  const [device] = devices;
  if (device === undefined) return guess;
  const text = `${reason(devices.join(" and "))}, so this is ${device}.`;
  return {
    deployment: { ...deployment, device },
    assumptions: assumptions.map((assumption) =>
      assumption.field === "device" ? { ...assumption, text } : assumption,
    ),
  };
}

function inferFromBudget(guess: Guess, budget: number | undefined): Guess {
  if (budget === undefined) return guess;
  return inferDevice(
    guess,
    ({ facts }) => facts.max_num_batched_tokens === budget,
    (devices) => `The log's token budget, ${formatNumber(budget)}, is the default on ${devices}`,
  );
}

function inferFromBackend(guess: Guess, { attention_backend, max_num_batched_tokens: budget }: Observed): Guess {
  if (attention_backend === undefined) return guess;
  return inferDevice(
    guess,
    (planned) =>
      planned.starts &&
      planned.attention_backend === attention_backend &&
      planned.max_num_batched_tokens === (budget ?? planned.max_num_batched_tokens),
    (devices) => `The log's attention backend, ${attention_backend}, is the choice on ${devices}`,
  );
}

function inferFromThinning(guess: Guess, thinnedFrom: number | undefined): Guess {
  if (thinnedFrom === undefined) return guess;
  return inferDevice(
    guess,
    ({ notices }) => notices.some(({ code }) => code === "a5-pruned"),
    (devices) => `The log shows the ladder thinned, which this release does only on ${devices}`,
  );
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

/** The oldest that the release's CANN accepts. It stands for any driver with the small stream pool. */
const OLD_DRIVER = "25.2.0";

function inferDriver(guess: Guess, failure: string | undefined): Guess {
  const { deployment, assumptions } = guess;
  if (failure !== "streams" || deployment.driver || !tryPlan(deployment)?.facts.requires_new_driver) return guess;
  const text = `The log shows the streams running out, so the driver is taken to be older than 25.5.1, such as ${OLD_DRIVER}.`;
  return {
    deployment: { ...deployment, driver: OLD_DRIVER },
    assumptions: [...assumptions, { field: "device", text }],
  };
}

/** A log names neither its device nor its variables, but some of its figures give them away. */
export function inferFromLog(guess: Guess, observed: Observed = {}): Guess {
  const placed = inferFromThinning(
    inferFromBackend(inferFromBudget(guess, observed.max_num_batched_tokens), observed),
    observed.thinned_from,
  );
  return inferDriver(inferExpansionMode(placed, observed.size_budget), observed.failure);
}
