import type { Facts } from "./types.ts";

type Budget = Pick<Facts, "max_num_batched_tokens" | "reserved_tokens" | "tokens_per_request">;

/** The most tokens that the scheduler gives a step of so many requests. */
export function schedulableTokens({ max_num_batched_tokens, reserved_tokens }: Budget, requests: number): number {
  return max_num_batched_tokens - (reserved_tokens > 0 ? Math.max(reserved_tokens, requests) : 0);
}

/** The most requests that decode in one step, where the scheduler admits `admitted`. */
export function decodesWithinBudget(budget: Budget, admitted: number): number {
  const { max_num_batched_tokens: tokens, reserved_tokens, tokens_per_request } = budget;
  const withDraftSlots = reserved_tokens > 0 ? tokens / (tokens_per_request + 1) : Infinity;
  return Math.max(1, Math.floor(Math.min(admitted, (tokens - reserved_tokens) / tokens_per_request, withDraftSlots)));
}
