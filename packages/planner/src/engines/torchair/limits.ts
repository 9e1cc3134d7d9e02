import { count, formatNumber } from "../../deployment/index.ts";
import { top } from "../../sizes.ts";
import { mc2Limits } from "../ascend/limits/mc2.ts";
import { fullDecodeTokens } from "../common/batch-sizes.ts";
import { lastLadder } from "../common/ladder-edits.ts";
import { type DeviceLimit, settle } from "../core/limit.ts";
import type { Plan, StartedPlan } from "../core/types.ts";
import { againstBudget, tokenBudgetLimit } from "../vllm/limits.ts";
import { MC2_TOKEN_LIMITS } from "./rules/ladder.ts";

/** Aligning can take the largest size past the fullest batch, and then it is what the token budget must hold. */
function largestSizeLimit(plan: Plan): DeviceLimit | undefined {
  const { max_decodes, tokens_per_request, max_num_batched_tokens: budget } = plan.facts;
  const largest = top(lastLadder(plan));
  const holds = `a step holds at most ${formatNumber(budget)}`;
  const facts = `The largest size is ${count(largest, "token")}, and ${holds}`;
  if (!plan.starts) {
    const isCause = largest > budget && plan.error === "graph-over-budget";
    return isCause ? againstBudget(plan, largest, "broken", `${facts}, so start-up fails.`) : undefined;
  }
  if (plan.mode !== "TORCHAIR") return undefined;
  const aligned = plan.mc2_tokens_capacity ?? fullDecodeTokens(plan.facts);
  if (largest < max_decodes * tokens_per_request && aligned > budget) {
    const crashFrom = Math.floor(largest / tokens_per_request) + 1;
    const message = `The largest size is ${count(aligned, "token")} once aligned, and ${holds}. It is cut, so the server crashes from ${count(crashFrom, "request")}.`;
    return againstBudget(plan, aligned, "broken", message);
  }
  return largest > fullDecodeTokens(plan.facts) && largest <= budget
    ? againstBudget(plan, largest, "ok", `${facts}.`)
    : undefined;
}

/** TorchAir's own check counts a whole rank's tokens, so it is stricter than the operator's and stands in for it. */
function mc2TokenLimit(plan: StartedPlan, usesMc2: boolean): DeviceLimit | undefined {
  const { device } = plan.deployment;
  const allowed = MC2_TOKEN_LIMITS[device];
  const used = plan.mc2_tokens_capacity;
  if (allowed === undefined || used === undefined) return undefined;
  const risk = (plan.ladder.at(-1) ?? 0) > allowed ? "expect MC2 to refuse the largest size" : "MC2 may then fail";
  const over = usesMc2
    ? ({ status: "broken", outcome: `It logs an error and goes on; ${risk}.` } as const)
    : ({ status: "caution", outcome: "It logs an error, though this deployment never uses MC2." } as const);
  const facts = `TorchAir sizes MC2 for ${count(used, "token")}, against a limit of ${allowed} on ${device}.`;
  return settle({
    id: "mc2-tokens",
    label: "MC2 tokens",
    unit: "tokens",
    used,
    allowed,
    status: used > allowed ? over.status : "ok",
    certainty: "exact",
    message: used > allowed ? `${facts} ${over.outcome}` : facts,
    outcome: over.outcome,
    advice: `Choose max_num_seqs so that the fullest decode batch is at most ${allowed} tokens and a multiple of the tensor parallel size.`,
    code: "mc2-over-limit",
    paths: ["max_num_seqs", "speculative_config.num_speculative_tokens", "tensor_parallel_size"],
  });
}

export function torchairLimits(plan: Plan): (DeviceLimit | undefined)[] {
  const budget = largestSizeLimit(plan) ?? tokenBudgetLimit(plan);
  if (!plan.starts) return [budget];
  const mc2 = mc2Limits(plan);
  return [budget, mc2TokenLimit(plan, mc2.length > 0), ...mc2.filter((limit) => limit?.id !== "mc2-tokens")];
}
