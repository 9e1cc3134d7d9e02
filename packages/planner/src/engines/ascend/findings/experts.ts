import { roundUp } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Examination, exceeded } from "../../core/finding.ts";

const HIERARCHY = "additional_config.enable_mc2_hierarchy_comm";
/** A round figure in MiB, with a little room. */
const BUFFER_STEP = 64;

const enoughBuffer = fix.set("env.HCCL_BUFFSIZE", (examination) => {
  const limit = exceeded(examination, "hccl-buffer");
  return limit && String(roundUp(limit.used, BUFFER_STEP));
});

function rankTokensAllowed(examination: Examination): number | undefined {
  const limit = exceeded(examination, "mc2-tokens");
  return limit && limit.allowed * examination.plan.facts.tensor_parallel_size;
}

/** Mixtures of experts, and MC2, which carries their tokens. */
// biome-ignore format: a table reads best with a few lines a row
export const EXPERTS_FINDINGS = [
  defineFinding({ code: "fused-mc2-hierarchy", severity: "error", rank: "refusal", title: "Fused MC2 does not work with the MC2 hierarchy",
    cause: "Fused MC2 together with `enable_mc2_hierarchy_comm`.", advice: "Turn one of them off.",
    paths: [option.FUSED_MC2, HIERARCHY], remedies: [fix.remove(HIERARCHY)] }),
  defineFinding({ code: "ep-unsupported-device", severity: "error", rank: "refusal", title: "This release has no expert parallelism on this device",
    cause: "Expert parallelism on an A5 or 310P, on TorchAir or vLLM Ascend 0.13.", advice: "Remove enable_expert_parallel.",
    paths: [option.EXPERT_PARALLEL], remedies: [fix.remove(option.EXPERT_PARALLEL)] }),
  defineFinding({ code: "mc2", severity: "error", rank: "late-failure", title: "MC2 refuses this shape",
    cause: "The tokens a device, hidden size, group size or number of experts is outside what the operator takes (error 561002).", advice: "Lower the largest size, raise the tensor parallel size, or change the number of devices.",
    paths: [option.EXPERT_PARALLEL, option.LADDER], remedies: [fix.endLadderAt(rankTokensAllowed), fix.remove("additional_config.enable_prefill_mc2"), fix.setRequests((facts, examination) => Math.min(facts.max_num_seqs, (rankTokensAllowed(examination) ?? 0) / facts.tokens_per_request)), fix.remove(HIERARCHY, "additional_config.mc2_comm_alg"), fix.remove(...option.FUSED_MC2), fix.remove(option.EXPERT_PARALLEL)], merges: ["hccl-buffer"] }),
  defineFinding({ code: "hccl-buffer", severity: "error", rank: "late-failure", title: "HCCL_BUFFSIZE is too small for MC2",
    cause: "MC2 must hold its largest batch in the buffer, which is 200 MiB by default (error 561002).", advice: "Raise it on every rank, or lower the largest size.",
    paths: [option.LADDER, "env.HCCL_BUFFSIZE"], remedies: [enoughBuffer] }),
  defineFinding({ code: "moe-comm-split", severity: "note", rank: "slowdown", title: "A prefill on this decode node could hang its ranks",
    cause: "Ranks that skip their exchange choose a collective from their own token count.", advice: "Keep prefills off the node, or the token budget within the MC2 capacity.",
    paths: [option.BUDGET], remedies: [fix.set(option.BUDGET, ({ plan }) => (plan.starts && (plan.mc2_tokens_capacity ?? 0) >= fullDecodeTokens(plan.facts) ? plan.mc2_tokens_capacity : undefined))], merges: ["draft-passes-differ"] }),
  defineFinding({ code: "draft-passes-differ", severity: "note", rank: "slowdown", title: "A prefill on this decode node could hang its drafters",
    cause: "On vLLM Ascend 0.13, MTP stops after one pass on a rank with a prefill. Ranks that skip their exchange go on without it.", advice: "Keep prefills off the node, use one draft token, or upgrade.",
    paths: ["kv_transfer_config.kv_role", option.DRAFT_TOKENS] }),
  defineFinding({ code: "mc2-capacity-exceeded", severity: "warning", rank: "slowdown", title: "The fullest decode batches fall back from MC2",
    cause: "MC2 is sized for the top of the ladder.", advice: "End the ladder at the fullest decode batch.",
    paths: [option.REQUESTS, option.LADDER], remedies: [fix.graphFullestBatch, fix.admitOnlyGraphed], merges: ["dp-skip-lost"] }),
  defineFinding({ code: "dp-skip-lost", severity: "warning", rank: "slowdown", title: "The ranks synchronise and pad at every step",
    cause: "A decode node skips the ranks' exchange only if its fullest batch fits MC2.", advice: "End the ladder at the fullest decode batch.",
    paths: ["additional_config.recompute_scheduler_enable", option.REQUESTS, option.LADDER], remedies: [fix.graphFullestBatch, fix.set("additional_config.recompute_scheduler_enable", true)] }),
];
