import { count, formatNumber } from "../../deployment/index.ts";
import { MOST_DRAFT_TOKENS } from "../ascend/rules/worker.ts";
import { type DeviceLimit, settle } from "../core/limit.ts";
import type { Plan } from "../core/types.ts";
import { lastLadder } from "../last-ladder.ts";

const THINNING_CODES = ["ladder-thinned", "a5-pruned"];

/** The stream budget of the older ACL graph releases, and A5's four sizes. */
export function sizeCountLimit(plan: Plan): DeviceLimit | undefined {
  const { max_count: allowed, path } = plan.facts.ladder_rules;
  if (allowed === undefined) return undefined;
  const rule = plan.notices.find(({ code }) => THINNING_CODES.includes(code))?.rule;
  const thinning = plan.trace.find((entry) => entry.rule === rule);
  const used = thinning ? thinning.ladder.length + thinning.dropped.length : lastLadder(plan).length;
  const over =
    allowed > 1
      ? ({ status: "caution", outcome: `It drops ${formatNumber(used - allowed)}, so batches pad further.` } as const)
      : ({ status: "broken", outcome: "It cannot thin a ladder that far, and start-up fails." } as const);
  const facts = `The ladder has ${count(used, "size")}, and with piecewise graphs the engine keeps at most ${formatNumber(allowed)} on ${plan.deployment.device}.`;
  return settle({
    id: "size-count",
    label: "Size count",
    unit: "sizes",
    used,
    allowed,
    status: used > allowed ? over.status : "ok",
    certainty: "exact",
    message: used > allowed ? `${facts} ${over.outcome}` : facts,
    advice: `Use FULL_DECODE_ONLY, which is never thinned${allowed > 0 ? `, or choose the ${count(allowed, "size")} yourself` : ""}.`,
    paths: [path, "compilation_config.cudagraph_mode"],
  });
}

export function tokenBudgetLimit(plan: Plan): DeviceLimit {
  const { max_num_seqs, max_decodes, tokens_per_request, max_num_batched_tokens: allowed } = plan.facts;
  const fullest = max_num_seqs * tokens_per_request;
  const top = lastLadder(plan).at(-1) ?? 0;
  const common = { id: "token-budget", label: "Token budget", unit: "tokens", allowed, certainty: "exact" } as const;
  const budget = `a step holds at most ${formatNumber(allowed)}`;
  const sized = (used: number, status: DeviceLimit["status"], message: string): DeviceLimit =>
    settle({
      ...common,
      used,
      status,
      message,
      advice: `Raise max_num_batched_tokens to ${used}, or lower max_num_seqs.`,
      paths: ["max_num_batched_tokens", "max_num_seqs"],
    });

  if (plan.starts && plan.mode === "TORCHAIR" && top < max_decodes * tokens_per_request) {
    const aligned = plan.mc2_tokens_capacity ?? fullest;
    const crashFrom = Math.floor(top / tokens_per_request) + 1;
    const message = `The largest size is ${count(aligned, "token")} once aligned, and ${budget}. It is cut, so the server crashes from ${count(crashFrom, "request")}.`;
    if (aligned > allowed) return sized(aligned, "broken", message);
  }
  if (top > allowed && !plan.starts && plan.error === "graph-over-budget") {
    return sized(top, "broken", `The largest size is ${count(top, "token")}, and ${budget}, so start-up fails.`);
  }
  if (plan.starts && plan.mode === "TORCHAIR" && top > fullest && top <= allowed) {
    return sized(top, "ok", `The largest size is ${count(top, "token")}, and ${budget}.`);
  }
  const facts = `Decoding ${count(max_num_seqs, "request")} takes ${count(fullest, "token")}, and ${budget}.`;
  if (fullest <= allowed) return sized(fullest, "ok", facts);
  return sized(fullest, "caution", `${facts} Only ${formatNumber(max_decodes)} can decode at once.`);
}

export function draftLengthLimit(plan: Plan): DeviceLimit | undefined {
  const used = plan.facts.tokens_per_request - 1;
  if (used === 0) return undefined;
  const facts = `Each request has ${count(used, "draft token")}, and Ascend's attention kernels take at most ${MOST_DRAFT_TOKENS}.`;
  return settle({
    id: "draft-length",
    label: "Draft length",
    unit: "draft tokens",
    used,
    allowed: MOST_DRAFT_TOKENS,
    status: used > MOST_DRAFT_TOKENS ? "broken" : "ok",
    certainty: "exact",
    message: used > MOST_DRAFT_TOKENS ? `${facts} Start-up fails.` : facts,
    advice: `Lower num_speculative_tokens to ${MOST_DRAFT_TOKENS} or less.`,
    paths: ["speculative_config.num_speculative_tokens"],
  });
}
