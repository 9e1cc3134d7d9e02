import { count, formatNumber } from "../../../deployment/index.ts";
import { lastLadder } from "../../common/ladder-edits.ts";
import { type DeviceLimit, settle } from "../../core/limit.ts";
import type { Plan } from "../../core/types.ts";
import { MOST_DRAFT_TOKENS } from "../rules/worker.ts";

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
