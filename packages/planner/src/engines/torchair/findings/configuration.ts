import type { OptionPath } from "../../../deployment/index.ts";
import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding, type Remedy } from "../../core/finding.ts";

const SPLIT_SIZES = (["oproj", "embedding", "lmhead", "mlp"] as const).map(
  (part) => `additional_config.finegrained_tp_config.${part}_tensor_parallel_size` as const,
);
const CACHED_SIZE = "additional_config.torchair_graph_config.use_cached_kv_cache_bytes";
const LM_HEAD = "additional_config.lmhead_tensor_parallel_size";
const DECODE_REQUESTS = "additional_config.ascend_scheduler_config.decode_max_num_seqs";
const CACHE = "additional_config.torchair_graph_config.use_cached_graph";
const SUPER_KERNEL = "additional_config.torchair_graph_config.enable_super_kernel";
const DEPENDENT: OptionPath[] = [
  SUPER_KERNEL,
  "additional_config.oproj_tensor_parallel_size",
  "additional_config.lmhead_tensor_parallel_size",
];

const sizesAsList: Remedy = ({ options }) => {
  const given = options[option.BATCH_SIZES];
  if (given === undefined || Array.isArray(given)) return undefined;
  const value = (String(given).match(/\d+/g) ?? []).map(Number);
  return { summary: "Write graph_batch_sizes as a list", edits: [{ path: option.BATCH_SIZES, value }] };
};

/** Without TorchAir, the releases that have it run ACL graphs. */
const aclGraphs: Remedy = (examination) => {
  const change = fix.remove("additional_config.torchair_graph_config")(examination);
  return change && { ...change, summary: "Turn TorchAir off" };
};

/** Options and models that TorchAir refuses, or takes badly. */
// biome-ignore format: a table reads best with a few lines a row
export const CONFIGURATION_FINDINGS = [
  defineFinding({ code: "spec-unsupported", severity: "error", rank: "refusal", title: "This speculative method does not work on this model",
    cause: "MTP on a model without it, or no method named.", advice: "Name the method. MTP needs DeepSeek-V3 or V3.2.",
    paths: [option.METHOD], remedies: [fix.set(option.METHOD, "mtp"), fix.noSpeculation] }),
  defineFinding({ code: "batch-sizes-invalid", severity: "error", rank: "refusal", title: "TorchAir refuses these batch sizes",
    cause: "`graph_batch_sizes` is no list, or is given with `graph_batch_sizes_init`.", advice: "Give either a list or graph_batch_sizes_init.",
    paths: [option.DOUBLING_SIZES, option.BATCH_SIZES], remedies: [sizesAsList, fix.removeEach(option.DOUBLING_SIZES, option.BATCH_SIZES)] }),
  defineFinding({ code: "option-prerequisite", severity: "error", rank: "refusal", title: "An option lacks another that it needs",
    cause: "For example a TorchAir option without `enabled`, or `lmhead_tensor_parallel_size` with tensor parallelism.", advice: "Add what it needs, or remove it.",
    paths: [SPLIT_SIZES, DEPENDENT, CACHED_SIZE, option.TORCHAIR], remedies: [fix.set(option.TORCHAIR, true), fix.when(({ options }) => options[CACHED_SIZE], fix.set(CACHE, true)), fix.when(({ options }) => options[SUPER_KERNEL], fix.set("additional_config.multistream_overlap_shared_expert", true)), fix.removeEach(...DEPENDENT), fix.remove(...DEPENDENT), aclGraphs, fix.remove(...SPLIT_SIZES)] }),
  defineFinding({ code: "torchair-with-eager", severity: "error", rank: "refusal", title: "TorchAir conflicts with enforce_eager",
    cause: "`torchair_graph_config.enabled` together with `enforce_eager`.", advice: "Remove one of them.",
    paths: [option.TORCHAIR, "enforce_eager"], remedies: [fix.remove("enforce_eager")] }),
  defineFinding({ code: "model-unsupported", severity: "error", rank: "refusal", title: "TorchAir does not support this model",
    cause: "TorchAir takes only DeepSeek, Pangu, Kimi K2 and Qwen models.", advice: "Use ACL graphs: remove torchair_graph_config.",
    paths: [option.TORCHAIR], remedies: [aclGraphs] }),
  defineFinding({ code: "dense-model", severity: "error", rank: "refusal", title: "TorchAir cannot compile a dense model",
    cause: "Compilation asks for an expert mask, which only a mixture of experts has.", advice: "Use ACL graphs: remove torchair_graph_config.",
    paths: [option.TORCHAIR], remedies: [aclGraphs] }),
  defineFinding({ code: "qwen-moe-pure-dp", severity: "error", rank: "refusal", title: "Qwen3 MoE needs tensor parallelism beside data parallelism",
    cause: "On 0.12-dev a rule for ACL graph sizes runs although they are off.", advice: "Use a tensor parallel size of 2 or more, or ACL graphs.",
    paths: ["tensor_parallel_size", "data_parallel_size"], remedies: [fix.when(({ plan }) => plan.facts.data_parallel_size % 2 === 0, fix.together(fix.set("tensor_parallel_size", 2), fix.set("data_parallel_size", ({ plan }) => plan.facts.data_parallel_size / 2))), aclGraphs] }),
  defineFinding({ code: "flashcomm-conflict", severity: "error", rank: "refusal", title: "FlashComm1 conflicts with TorchAir",
    cause: "FlashComm1 filters ACL graph sizes, which TorchAir does not have.", advice: "Unset VLLM_ASCEND_ENABLE_FLASHCOMM1.",
    paths: [option.FLASHCOMM], remedies: [fix.remove("env.VLLM_ASCEND_ENABLE_FLASHCOMM1"), fix.noFlashComm] }),
  defineFinding({ code: "spec-needs-mla", severity: "error", rank: "refusal", title: "TorchAir can only speculate on MLA models",
    cause: "Speculation on a model without MLA.", advice: "Remove speculation, or use ACL graphs.",
    paths: [option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "shared-expert-draft-crash", severity: "error", rank: "crash", title: "The drafter crashes with shared expert DP",
    cause: "With two or more draft tokens the drafter looks for decode metadata that was never built.", advice: "Remove enable_shared_expert_dp, or use one draft token.",
    paths: [option.DRAFT_TOKENS, option.SHARED_EXPERT_DP], remedies: [fix.setDraftTokens(() => 1)] }),
  defineFinding({ code: "lmhead-spec-crash", severity: "error", rank: "crash", title: "LM head parallelism crashes with speculation",
    cause: "The LM head's padding does not allow for draft tokens.", advice: "Remove lmhead_tensor_parallel_size, or speculation.",
    paths: [option.DRAFT_TOKENS, LM_HEAD], remedies: [fix.remove(LM_HEAD)] }),
  defineFinding({ code: "drafter-slots-exceeded", severity: "error", rank: "crash", title: "More requests decode than the drafter has slots for",
    cause: "Ascend's scheduler admits `decode_max_num_seqs` requests, and the drafter is sized for `max_num_seqs`.", advice: "Raise max_num_seqs to decode_max_num_seqs.",
    paths: [DECODE_REQUESTS, option.REQUESTS], remedies: [fix.setRequests((facts) => facts.max_decodes), fix.remove(DECODE_REQUESTS)] }),
  defineFinding({ code: "producer-compiles-late", severity: "warning", rank: "slowdown", title: "A prefill node compiles while it serves",
    cause: "A pure producer compiles nothing at start-up, so a decode-only step stalls.", advice: "Leave TorchAir off on prefill nodes.",
    paths: ["kv_transfer_config.kv_role", option.TORCHAIR], remedies: [aclGraphs] }),
  defineFinding({ code: "cache-wiped", severity: "warning", rank: "slowdown", title: "The graph cache is wiped at every start",
    cause: "`use_cached_graph` alone is slower than no cache.", advice: "Add use_cached_kv_cache_bytes.",
    paths: ["additional_config.torchair_graph_config.use_cached_graph"], remedies: [fix.set(CACHED_SIZE, true)] }),
];
