import { count, formatNumber } from "../../deployment/index.ts";
import {
  type Batch,
  type DraftPass,
  findRelease,
  inspectStep,
  type RankDetail,
  type StartedPlan,
} from "../../engines/index.ts";
import { nextRung } from "../../sizes.ts";
import { decoding, IDLE } from "../batches.ts";
import type { Detector } from "../examination.ts";
import { severityFrom } from "./lost-graphs.ts";
import { isSchedulable, prefilling } from "./probes.ts";

/** No ranks where the scheduler cannot produce the step, or where it crashes. */
function run(plan: StartedPlan, ...ranks: Batch[]): RankDetail[] {
  if (!ranks.every((batch) => isSchedulable(plan, batch))) return [];
  const detail = inspectStep(plan, { ranks });
  return "ranks" in detail ? detail.ranks : [];
}

function lastPass(rank: RankDetail | undefined): DraftPass | undefined {
  return rank?.result.draft?.at(-1);
}

/** What one rank's longest prefill does to another's decodes. */
export const detectPrefillDrag: Detector = ({ plan, options }) => {
  const { coupled, exchanges, max_num_batched_tokens } = plan.facts;
  if (!coupled) return [];
  const step = { ranks: [decoding(1), prefilling(plan, max_num_batched_tokens)] };
  const [decoder, prefiller] = run(plan, ...step.ranks);
  if (!decoder || !prefiller) return [];
  const prefill = `a prefill of ${count(prefiller.tokens, "token")}`;
  if (!exchanges) {
    if (decoder.result.moe_comm === prefiller.result.moe_comm) return [];
    const message = `The ranks skip their exchange, so each picks its own collective. A rank with ${prefill} picks ${prefiller.result.moe_comm} while the others wait in ${decoder.result.moe_comm}.`;
    return [{ code: "moe-comm-split", message, step, certainty: "source" }];
  }
  const dragged = decoder.local.mode !== "NONE" && decoder.result.mode === "NONE";
  // A decode node has no prefills, and a prefill node no decodes to drag.
  const role = options["kv_transfer_config.kv_role"];
  if (!dragged || (role !== undefined && role !== "kv_both")) return [];
  const message = `The ${plan.facts.data_parallel_size} data-parallel ranks step together. Beside ${prefill}, a rank with one decoding request leaves its graph and runs ${count(decoder.result.num_tokens, "token")} eagerly.`;
  return [{ code: "dp-drag", message, step }];
};

export const detectMc2Overflow: Detector = (examination) => {
  const { plan } = examination;
  const { moe, max_decodes, tokens_per_request } = plan.facts;
  const capacity = plan.mc2_tokens_capacity;
  if (!moe || capacity === undefined || plan.ladder_raw) return [];
  const method = run(plan, decoding(max_decodes))[0]?.result.moe_comm;
  if (!method || method === moe.fitting) return [];
  const from = Math.min(Math.floor(capacity / tokens_per_request) + 1, max_decodes);
  return [
    {
      code: "mc2-capacity-exceeded",
      severity: severityFrom(from, examination),
      message: `MC2 is sized for ${count(capacity, "token")}, so from ${count(from, "request")} the experts are reached by the slower ${method}.`,
      batches: [{ axis: "decode", from, to: max_decodes }],
      step: { ranks: [decoding(max_decodes)] },
    },
  ];
};

/** MTP's experts span the ranks, so its collectives pair up only while every rank makes as many passes. */
export const detectUnequalDrafting: Detector = ({ plan }) => {
  const { coupled, exchanges, drafter, tokens_per_request } = plan.facts;
  if (!coupled || exchanges || drafter?.method !== "mtp" || plan.deployment.model.num_experts === 0) return [];
  const step = { ranks: [decoding(1), prefilling(plan, tokens_per_request + 1)] };
  const [decoder, prefiller] = run(plan, ...step.ranks).map(({ result }) => result.draft?.length);
  if (!decoder || !prefiller || decoder === prefiller) return [];
  const message = `The ranks skip their exchange, so none learns of another's prefill, however short. That rank makes ${count(prefiller, "drafter pass", "drafter passes")} while the others make ${decoder}, and wait for it.`;
  return [{ code: "draft-passes-differ", message, step, certainty: "source" }];
};

/** vLLM's drafters pad to one size, which holds only while they also share a mode. Ascend's need no common size. */
export const detectDraftDisagreement: Detector = ({ plan }) => {
  const { coupled, drafter } = plan.facts;
  if (!coupled || !drafter?.graphed || findRelease(plan.deployment.engine).family !== "vllm") return [];
  const top = plan.ladder.at(-1) ?? 0;
  const betweenRungs = plan.ladder.findIndex((size, index) => size !== index + 1) + 1;
  const busy = [prefilling(plan, top + 1, Math.max(betweenRungs - 1, 0)), prefilling(plan, betweenRungs)];
  for (const batch of busy) {
    const [own, idle] = run(plan, batch, IDLE).map(lastPass);
    if (!own || !idle || own.mode === idle.mode || own.num_tokens === idle.num_tokens) continue;
    const message = `When the target runs eagerly, a busy rank's drafter still pads to a graph and an idle rank's does not. They enter one collective with ${count(own.num_tokens, "token")} against ${formatNumber(idle.num_tokens)}, so a hang or a crash is likely.`;
    return [{ code: "draft-dp-disagree", message, step: { ranks: [batch, IDLE] }, certainty: "source" }];
  }
  return [];
};

export const detectIdleDraftDrag: Detector = (examination) => {
  const { plan } = examination;
  if (plan.runner !== "v2" || !plan.facts.coupled || plan.facts.tokens_per_request < 3) return [];
  // The requests of one graph straddle a rung, so the padded count drafts on a larger one.
  const straddling = examination
    .segments("decode")
    .find(({ mode, from, to }) => mode === "FULL" && nextRung(plan.ladder, from) !== nextRung(plan.ladder, to));
  const batches = straddling ? [decoding(straddling.from)] : [];
  for (const batch of [...batches, prefilling(plan, plan.ladder.at(-1) ?? 1)]) {
    const alone = lastPass(run(plan, batch)[0]);
    const beside = lastPass(run(plan, batch, IDLE)[0]);
    if (alone?.mode !== "FULL" || !beside || (beside.mode === "FULL" && beside.num_tokens === alone.num_tokens))
      continue;
    const outcome = beside.mode === "FULL" ? `in the graph of ${formatNumber(beside.num_tokens)}` : "eagerly";
    const requests = count(batch.decodes + batch.prefills.length, "request");
    const message = `An idle rank drafts for the padded number of requests. Beside one, the later draft passes of ${requests} run ${outcome}, not in the graph of ${formatNumber(alone.num_tokens)}.`;
    return [{ code: "idle-draft-drag", message, step: { ranks: [batch, IDLE] } }];
  }
  return [];
};
