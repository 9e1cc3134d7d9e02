import { count, formatNumber } from "../../../deployment/index.ts";
import { nextRung } from "../../../sizes.ts";
import { decoding, IDLE, prefilling } from "../../core/batches.ts";
import type { Detector } from "../../core/finding.ts";
import type { DraftPass, RankDetail } from "../../core/types.ts";

function lastPass(rank: RankDetail | undefined): DraftPass | undefined {
  return rank?.result.draft?.at(-1);
}

/** What one rank's longest prefill does to another's decodes. */
export const detectPrefillDrag: Detector = ({ plan, options, run }) => {
  const { coupled, exchanges, max_num_batched_tokens } = plan.facts;
  if (!coupled || !exchanges) return [];
  const step = { ranks: [decoding(1), prefilling(plan, max_num_batched_tokens)] };
  const [decoder, prefiller] = run(...step.ranks);
  if (!decoder || !prefiller) return [];
  const dragged = decoder.local.mode !== "NONE" && decoder.result.mode === "NONE";
  // A decode node has no prefills, and a prefill node no decodes to drag.
  const role = options["kv_transfer_config.kv_role"];
  if (!dragged || (role !== undefined && role !== "kv_both")) return [];
  const message = `The ${plan.facts.data_parallel_size} data-parallel ranks step together. Beside a prefill of ${count(prefiller.tokens, "token")}, a rank with one decoding request leaves its graph and runs ${count(decoder.result.num_tokens, "token")} eagerly.`;
  return [{ code: "dp-drag", message, step }];
};

/** vLLM's drafters pad to one size, which holds only while they also share a mode. Ascend's need no common size. */
export const detectDraftDisagreement: Detector = ({ plan, run }) => {
  const { coupled, drafter } = plan.facts;
  if (!coupled || !drafter?.graphed) return [];
  const top = plan.ladder.at(-1) ?? 0;
  const betweenRungs = plan.ladder.findIndex((size, index) => size !== index + 1) + 1;
  const busy = [prefilling(plan, top + 1, Math.max(betweenRungs - 1, 0)), prefilling(plan, betweenRungs)];
  for (const batch of busy) {
    const [own, idle] = run(batch, IDLE).map(lastPass);
    if (!own || !idle || own.mode === idle.mode || own.num_tokens === idle.num_tokens) continue;
    const message = `When the target runs eagerly, a busy rank's drafter still pads to a graph and an idle rank's does not. They enter one collective with ${count(own.num_tokens, "token")} against ${formatNumber(idle.num_tokens)}, so a hang or a crash is likely.`;
    return [{ code: "draft-dp-disagree", message, step: { ranks: [batch, IDLE] }, certainty: "source" }];
  }
  return [];
};

export const detectIdleDraftDrag: Detector = (examination) => {
  const { plan, run } = examination;
  if (plan.runner !== "v2" || !plan.facts.coupled || plan.facts.tokens_per_request < 3) return [];
  // The requests of one graph straddle a rung, so the padded count drafts on a larger one.
  const straddling = examination
    .segments("decode")
    .find(({ mode, from, to }) => mode === "FULL" && nextRung(plan.ladder, from) !== nextRung(plan.ladder, to));
  const batches = straddling ? [decoding(straddling.from)] : [];
  for (const batch of [...batches, prefilling(plan, plan.ladder.at(-1) ?? 1)]) {
    const alone = lastPass(run(batch)[0]);
    const beside = lastPass(run(batch, IDLE)[0]);
    if (alone?.mode !== "FULL" || !beside || (beside.mode === "FULL" && beside.num_tokens === alone.num_tokens))
      continue;
    const outcome = beside.mode === "FULL" ? `in the graph of ${formatNumber(beside.num_tokens)}` : "eagerly";
    const requests = count(batch.decodes + batch.prefills.length, "request");
    const message = `An idle rank drafts for the padded number of requests. Beside one, the later draft passes of ${requests} run ${outcome}, not in the graph of ${formatNumber(alone.num_tokens)}.`;
    return [{ code: "idle-draft-drag", message, step: { ranks: [batch, IDLE] } }];
  }
  return [];
};
