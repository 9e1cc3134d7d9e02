import { leastCommonMultiple, roundUp } from "../../sizes.ts";
import type { Facts } from "../core/types.ts";

/** The tokens of a step in which every admitted request decodes. */
export function fullDecodeTokens(limits: Pick<Facts, "max_num_seqs" | "tokens_per_request">): number {
  return limits.max_num_seqs * limits.tokens_per_request;
}

/** The smallest size that holds whole requests and splits evenly over the tensor-parallel devices. */
export function evenSize(facts: Facts): number {
  return leastCommonMultiple(facts.tokens_per_request, facts.tensor_parallel_size);
}

/** The smallest number of requests whose tokens split evenly. */
export function evenRequests(facts: Facts): number {
  return evenSize(facts) / facts.tokens_per_request;
}

/** What a rung must be a multiple of, to be kept and to hold whole requests. */
export function rungMultiple({ ladder_rules, tokens_per_request }: Facts): number {
  return leastCommonMultiple(ladder_rules.multiple, tokens_per_request);
}

/** The tokens of the fullest decode batch that the scheduler allows, as a rung. */
export function fullestRung(facts: Facts): number {
  return roundUp(facts.max_decodes * facts.tokens_per_request, rungMultiple(facts));
}
