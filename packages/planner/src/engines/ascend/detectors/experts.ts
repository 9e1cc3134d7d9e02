import { count } from "../../../deployment/index.ts";
import { decoding, prefilling } from "../../core/batches.ts";
import type { Detector } from "../../core/finding.ts";
import { severityFrom } from "../../vllm/detectors/lost-graphs.ts";

export const detectMc2Overflow: Detector = (examination) => {
  const { plan, run } = examination;
  const { moe, max_decodes, tokens_per_request } = plan.facts;
  const capacity = plan.mc2_tokens_capacity;
  if (!moe || capacity === undefined) return [];
  const method = run(decoding(max_decodes))[0]?.result.moe_comm;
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
export const detectUnequalDrafting: Detector = ({ plan, run }) => {
  const { coupled, exchanges, drafter, tokens_per_request } = plan.facts;
  if (!coupled || exchanges || drafter?.method !== "mtp" || plan.deployment.model.num_experts === 0) return [];
  const step = { ranks: [decoding(1), prefilling(plan, tokens_per_request + 1)] };
  const [decoder, prefiller] = run(...step.ranks).map(({ result }) => result.draft?.length);
  if (!decoder || !prefiller || decoder === prefiller) return [];
  const message = `The ranks skip their exchange, so none learns of another's prefill, however short. That rank makes ${count(prefiller, "drafter pass", "drafter passes")} while the others make ${decoder}, and wait for it.`;
  return [{ code: "draft-passes-differ", message, step, certainty: "source" }];
};

export const detectSplitCollectives: Detector = ({ plan, run }) => {
  const { coupled, exchanges, max_num_batched_tokens } = plan.facts;
  if (!coupled || exchanges) return [];
  const step = { ranks: [decoding(1), prefilling(plan, max_num_batched_tokens)] };
  const [decoder, prefiller] = run(...step.ranks);
  if (!decoder || !prefiller || decoder.result.moe_comm === prefiller.result.moe_comm) return [];
  const message = `The ranks skip their exchange, so each picks its own collective. A rank with a prefill of ${count(prefiller.tokens, "token")} picks ${prefiller.result.moe_comm} while the others wait in ${decoder.result.moe_comm}.`;
  return [{ code: "moe-comm-split", message, step, certainty: "source" }];
};
