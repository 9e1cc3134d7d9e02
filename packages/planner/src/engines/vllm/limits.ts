import { count, formatNumber } from "../../deployment/index.ts";
import { fullDecodeTokens } from "../common/batch-sizes.ts";
import { type DeviceLimit, settle } from "../core/limit.ts";
import type { Plan } from "../core/types.ts";

/** The token budget, against something that needs `used` tokens of it. */
export function againstBudget(plan: Plan, used: number, status: DeviceLimit["status"], message: string): DeviceLimit {
  return settle({
    id: "token-budget",
    label: "Token budget",
    unit: "tokens",
    used,
    allowed: plan.facts.max_num_batched_tokens,
    status,
    certainty: "exact",
    message,
    advice: `Raise max_num_batched_tokens to ${used}, or lower max_num_seqs.`,
    paths: ["max_num_batched_tokens", "max_num_seqs"],
  });
}

export function tokenBudgetLimit(plan: Plan): DeviceLimit {
  const { max_num_seqs, max_decodes, max_num_batched_tokens: budget } = plan.facts;
  const fullest = fullDecodeTokens(plan.facts);
  const facts = `Decoding ${count(max_num_seqs, "request")} takes ${count(fullest, "token")}, and a step holds at most ${formatNumber(budget)}.`;
  if (fullest <= budget) return againstBudget(plan, fullest, "ok", facts);
  return againstBudget(plan, fullest, "caution", `${facts} Only ${formatNumber(max_decodes)} can decode at once.`);
}
