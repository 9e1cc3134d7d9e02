import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import type { Remedy } from "../../core/finding.ts";
import { defineFinding } from "../../core/finding.ts";

const BALANCE = [
  "additional_config.scheduler_config.enable_balance_scheduling",
  "additional_config.enable_balance_scheduling",
  "env.VLLM_ASCEND_BALANCE_SCHEDULING",
] as const;
const CHUNKER = [
  "additional_config.scheduler_config.profiling_chunk_config.enabled",
  "additional_config.profiling_chunk_config.enabled",
] as const;
const DSPARK_CONFLICTS = [
  "additional_config.enable_reduce_sample",
  "additional_config.finegrained_tp_config.lmhead_tensor_parallel_size",
  "speculative_config.draft_sample_method",
] as const;
const DECODE_CONTEXT = "decode_context_parallel_size";
const CONNECTOR = "kv_transfer_config.kv_connector_extra_config";
const REFUSAL = { severity: "error", rank: "refusal" } as const;

function describeThisServer(section: "prefill" | "decode", otherRole: string): Remedy {
  return fix.when(
    ({ options }) => options["kv_transfer_config.kv_role"] !== otherRole,
    fix.together(
      ...(["tp_size", "dp_size"] as const).map((key) => {
        const path = `${CONNECTOR}.${section}.${key}` as const;
        const fact = key === "tp_size" ? "tensor_parallel_size" : "data_parallel_size";
        return fix.set(path, ({ plan, isGiven }) => (isGiven(path) ? plan.facts[fact] : undefined));
      }),
    ),
  );
}

/** Pipeline and context parallelism, schedulers and caches. */
// biome-ignore format: a table reads best with a few lines a row
export const PARALLELISM_FINDINGS = [
  defineFinding({ code: "pp-mtp-role", ...REFUSAL, title: "MTP with pipeline stages works only on a prefill node",
    cause: "vLLM Ascend 0.23 refuses the pair on any other node.", advice: "Remove one of the two, or use 0.26.",
    paths: ["pipeline_parallel_size", "speculative_config.method"], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "pp-async-spec", severity: "error", rank: "crash", title: "Speculation with pipeline stages crashes at the first decode",
    cause: "On vLLM Ascend 0.23, with asynchronous scheduling, which is the default.", advice: "Turn asynchronous scheduling off, or use 0.26.",
    paths: ["pipeline_parallel_size", "async_scheduling"], remedies: [fix.set("async_scheduling", false)] }),
  defineFinding({ code: "dcp-sparse", ...REFUSAL, title: "Sparse attention cannot use this decode context parallel size",
    cause: "It must equal the tensor parallel size, and A5 has none.", advice: "Make the two equal, or remove it.", paths: [DECODE_CONTEXT], remedies: [fix.remove(DECODE_CONTEXT)] }),
  defineFinding({ code: "cp-interleave", ...REFUSAL, title: "The interleave size does not fit the cache block",
    cause: "It must divide the block, and with KV transfer equal it.", advice: "Set it to the block size, usually 128.",
    paths: [DECODE_CONTEXT, "cp_kv_cache_interleave_size"], remedies: [fix.set("cp_kv_cache_interleave_size", 128), fix.remove(DECODE_CONTEXT)] }),
  defineFinding({ code: "dspark-option", ...REFUSAL, title: "The dspark drafter does not go with this option",
    cause: "Reduced or probabilistic sampling, or a split output head.", advice: "Remove that option.", paths: DSPARK_CONFLICTS, remedies: [fix.remove(...DSPARK_CONFLICTS)] }),
  defineFinding({ code: "store-needs-align", ...REFUSAL, title: "The KV store needs the align cache mode",
    cause: "Mamba layers with prefix caching default to the mode `all`.", advice: "Use mamba_cache_mode align.", paths: ["mamba_cache_mode"], remedies: [fix.set("mamba_cache_mode", "align")] }),
  defineFinding({ code: "state-page-misaligned", ...REFUSAL, title: "The tensor parallel size is too large for this hybrid model",
    cause: "Each device's share of a request's state must fill whole cache pages.", advice: "Lower the tensor parallel size.", paths: ["tensor_parallel_size"] }),
  defineFinding({ code: "hybrid-kv-recompute", ...REFUSAL, title: "A hybrid model cannot use this load failure policy",
    cause: "The policy `recompute` on a model with state layers.", advice: "Remove the policy.",
    paths: ["kv_transfer_config.kv_load_failure_policy"], remedies: [fix.remove("kv_transfer_config.kv_load_failure_policy")] }),
  defineFinding({ code: "profiling-chunk", ...REFUSAL, title: "Profiled prompt chunks do not suit this deployment",
    cause: "They need pipeline stages, and do not go with balance scheduling.", advice: "Turn them off.", paths: CHUNKER, remedies: [fix.remove(...CHUNKER)] }),
  defineFinding({ code: "balance-not-mixed", ...REFUSAL, title: "Balance scheduling does not work on a prefill or decode node",
    cause: "It needs the role `kv_both`, or no KV transfer.", advice: "Turn it off.", paths: BALANCE, remedies: [fix.remove(...BALANCE)] }),
  defineFinding({ code: "balance-dense-dp", ...REFUSAL, title: "Balance scheduling does not work on a dense model",
    cause: "On vLLM Ascend 0.23, with data parallelism.", advice: "Turn it off.", paths: BALANCE, remedies: [fix.remove(...BALANCE)] }),
  defineFinding({ code: "fused-mc2-unsupported", ...REFUSAL, title: "This level of fused MC2 is not supported",
    cause: "vLLM Ascend 0.26 has no level 2, and none at all for MiniMax M3.", advice: "Use level 1, or turn it off.", paths: [option.FUSED_MC2], remedies: [fix.remove(...option.FUSED_MC2)] }),
  defineFinding({ code: "dsa-cp-needs-flashcomm", ...REFUSAL, title: "DSA context parallelism needs FlashComm1",
    cause: "`enable_dsa_cp` on a sparse model. From 0.26, `enable_shared_expert_dp` no longer turns FlashComm1 on.", advice: "Turn FlashComm1 on.",
    paths: ["additional_config.enable_dsa_cp"], remedies: [fix.set("additional_config.enable_flashcomm1", true), fix.remove("additional_config.enable_dsa_cp")] }),
  defineFinding({ code: "experts-not-divisible", ...REFUSAL, title: "The experts do not divide over the devices",
    cause: "From vLLM Ascend 0.26, with expert parallelism. The engine's message speaks of EPLB.", advice: "Change the number of devices, or add redundant experts.",
    paths: ["tensor_parallel_size", "data_parallel_size"] }),
  defineFinding({ code: "kv-parallel-mismatch", severity: "error", rank: "refusal", title: "The KV connector's parallel sizes do not match",
    cause: "The connector's `prefill` or `decode` section contradicts this server or the other section.", advice: "Correct the connector's prefill and decode sizes on every node.",
    paths: [`${CONNECTOR}.prefill.tp_size`, `${CONNECTOR}.prefill.dp_size`, `${CONNECTOR}.decode.tp_size`, `${CONNECTOR}.decode.dp_size`], remedies: [fix.together(describeThisServer("prefill", "kv_consumer"), describeThisServer("decode", "kv_producer"))] }),
];
