import type { Facts } from "./types.ts";

type Budget = Pick<Facts, "max_num_batched_tokens" | "reserved_tokens" | "draft_slots" | "tokens_per_request">;

/** The most tokens that the scheduler gives a step of so many requests. */
export function schedulableTokens(
  { max_num_batched_tokens, reserved_tokens, draft_slots }: Budget,
  requests: number,
): number {
  return max_num_batched_tokens - Math.max(reserved_tokens, draft_slots * requests);
}

/** The most requests that decode in one step, where the scheduler admits `admitted`. */
export function decodesWithinBudget(budget: Budget, admitted: number): number {
  const { max_num_batched_tokens: tokens, reserved_tokens, draft_slots, tokens_per_request } = budget;
  const withDraftSlots = tokens / (tokens_per_request + draft_slots);
  return Math.max(1, Math.floor(Math.min(admitted, (tokens - reserved_tokens) / tokens_per_request, withDraftSlots)));
}
