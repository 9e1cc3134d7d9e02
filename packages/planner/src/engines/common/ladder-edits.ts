import { type Edit, givenValue, type OptionPath } from "../../deployment/index.ts";
import { ascending } from "../../sizes.ts";
import type { Plan } from "../core/types.ts";
import { BATCH_SIZES, DOUBLING_SIZES } from "./paths.ts";

const SIZE_OPTIONS: Record<Plan["facts"]["ladder_rules"]["unit"], readonly OptionPath[]> = {
  tokens: [
    "cudagraph_capture_sizes",
    "compilation_config.cudagraph_capture_sizes",
    "max_cudagraph_capture_size",
    "compilation_config.max_cudagraph_capture_size",
  ],
  requests: [BATCH_SIZES, DOUBLING_SIZES],
};

function tokensPerEntry({ facts }: Plan): number {
  return facts.ladder_rules.unit === "requests" ? facts.tokens_per_request : 1;
}

/** Removes every option that shapes the ladder. */
export function defaultLadderEdits({ deployment, facts }: Plan): Edit[] {
  return SIZE_OPTIONS[facts.ladder_rules.unit]
    .filter((path) => (givenValue(deployment, path) ?? false) !== false)
    .map((path) => ({ path, value: null }));
}

/** Asks for these sizes, given in tokens, where the operator keeps the list, and clears what would conflict with it. */
export function ladderEdits(plan: Plan, sizes: readonly number[]): Edit[] {
  const { path } = plan.facts.ladder_rules;
  const entries = ascending(sizes.map((size) => Math.ceil(size / tokensPerEntry(plan))));
  const stillHolds = (edit: Edit): boolean =>
    edit.path === path || givenValue(plan.deployment, edit.path) === entries.at(-1);
  return [{ path, value: entries }, ...defaultLadderEdits(plan).filter((edit) => !stillHolds(edit))];
}

/** The list to start from when one rung changes, in tokens: the operator's own, or else what the engine made. */
export function requestedLadder(plan: Plan): number[] {
  const { path } = plan.facts.ladder_rules;
  const given = givenValue(plan.deployment, path);
  if (Array.isArray(given) && given.length > 0)
    return ascending(given.map((size) => Number(size) * tokensPerEntry(plan)));
  // TorchAir's aligned sizes can pass its request slots, and would be dropped if they were asked for.
  const aligned = plan.trace.findIndex(({ rule }) => rule === "align-to-tp");
  return ascending(plan.trace.at(aligned > 0 ? aligned - 1 : -1)?.ladder ?? []);
}

/** The final ladder, or as far as it had got when start-up stopped. */
export function lastLadder(plan: Plan): number[] {
  return plan.starts ? plan.ladder : (plan.trace.at(-1)?.ladder ?? []);
}
