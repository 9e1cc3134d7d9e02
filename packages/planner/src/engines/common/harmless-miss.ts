import type { OptionPath } from "../../deployment/index.ts";
import type { Options } from "../../deployment/options/table.ts";
import { largest } from "../../sizes.ts";
import { optionsOf } from "../core/options-of.ts";
import type { StartedPlan } from "../core/types.ts";
import { DECODE_BUDGET, LADDER_PATHS, REQUESTS, TWO_LADDERS } from "./paths.ts";

/** About where the default ladders end. Missing a graph only from here on is the engine's own trade-off. */
const DEFAULT_REACH = { tokens: 448, requests: 32 };

function written(options: Options, paths: readonly OptionPath[]): number[] {
  return paths.flatMap((path) => options[path] ?? []) as number[];
}

/** The caps and the sizes that the operator wrote. */
export function askedSizes(options: Options): number[] {
  return written(options, [...LADDER_PATHS, ...TWO_LADDERS, DECODE_BUDGET]);
}

/** Whether it is by design that decode batches miss their graph from this many requests on. */
export function isHarmlessMiss(plan: StartedPlan, requests: number): boolean {
  const options = optionsOf(plan);
  if (options["kv_transfer_config.kv_role"] === "kv_producer") return true;
  const isDefault = (paths: readonly OptionPath[]): boolean => paths.every((path) => options[path] === undefined);
  if (requests <= DEFAULT_REACH.requests || !isDefault(REQUESTS)) return false;
  // A ladder that the operator ended on purpose says how many requests they expect. The engine's default does not.
  const side = plan.facts.ladder_rules.sides?.decode;
  const ends = side
    ? written(options, [side.list, side.cap]).map((entry) => entry * side.tokens_per_entry)
    : written(options, LADDER_PATHS);
  const end = ends.length > 0 ? largest(ends, Number) : DEFAULT_REACH.tokens;
  return requests * plan.facts.tokens_per_request > Math.min(end, plan.facts.max_num_batched_tokens);
}
