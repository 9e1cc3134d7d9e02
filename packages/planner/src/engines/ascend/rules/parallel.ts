import { knownFact } from "../../../deployment/model.ts";
import { roundUp } from "../../../sizes.ts";
import {
  decodeContextSize,
  deviceCount,
  isConsumer,
  isDeepseekV4,
  isMiniMaxM3,
  isMla,
  isMoe,
  pipelineSize,
  prefillContextSize,
} from "../../common/traits.ts";
import { check, fail, type Rule, sourceIf } from "../../core/rule.ts";
import type { AclState } from "../state.ts";
import { PLATFORM } from "./platform.ts";
import { ASCEND_CONFIG, UTILS } from "./switches.ts";

const SPLIT_PARTS = ["oproj", "embedding", "lmhead", "mlp"] as const;

function splitSize({ options }: AclState, part: (typeof SPLIT_PARTS)[number]): number {
  return options[`additional_config.finegrained_tp_config.${part}_tensor_parallel_size`] ?? 0;
}

export function splitsOverRanks(state: AclState): boolean {
  return SPLIT_PARTS.some((part) => splitSize(state, part) > 1);
}

export const noPrefillContext: Rule<AclState> = check("prefill-context", PLATFORM, (state) =>
  prefillContextSize(state) > 1
    ? fail("pcp-unsupported", "This release has no prefill context parallelism.")
    : undefined,
);

export const pipelinedMtp: Rule<AclState> = check("pp-mtp-role", PLATFORM, (state) =>
  state.method === "mtp" && pipelineSize(state) > 1 && state.kv_role !== "kv_producer"
    ? fail("pp-mtp-role", "This release has MTP with pipeline stages only on a prefill node (kv_producer).")
    : undefined,
);

export const prefillContextBudget: Rule<AclState> = {
  id: "pcp-budget",
  file: PLATFORM,
  summary: ({ max_num_batched_tokens }) =>
    `FlashComm1 with prefill context parallelism rounds the token budget up to ${max_num_batched_tokens}.`,
  apply: (state) =>
    state.flashcomm && prefillContextSize(state) > 1
      ? {
          max_num_batched_tokens: roundUp(
            state.max_num_batched_tokens,
            state.tensor_parallel_size * prefillContextSize(state),
          ),
        }
      : undefined,
};

export const finegrainedSizes: Rule<AclState> = check("finegrained-tp", ASCEND_CONFIG, (state) => {
  const needs = (part: string, what: string): ReturnType<typeof fail> =>
    fail("option-prerequisite", `${part}_tensor_parallel_size needs ${what}.`);
  if (splitSize(state, "oproj") > 0 && (state.tensor_parallel_size > 1 || state.enforce_eager || !isConsumer(state)))
    return needs("oproj", "a decode node with graphs and a tensor parallel size of 1");
  const unfit = SPLIT_PARTS.find(
    (part) => splitSize(state, part) > 0 && (!isMoe(state) || state.data_parallel_size % splitSize(state, part) !== 0),
  );
  if (unfit) return needs(unfit, "a mixture of experts, and a data parallel size that it divides");
  if (state.chunker && (pipelineSize(state) === 1 || state.balance))
    return fail(
      "profiling-chunk",
      "Profiled prompt chunks need pipeline stages, and do not go with balance scheduling.",
    );
  const unpadded = (["oproj", "embedding"] as const).find((part) => splitSize(state, part) > 0 && !state.recompute);
  return unpadded && needs(unpadded, "recompute_scheduler_enable");
});

export const fusedLevels: Rule<AclState> = check("fused-levels", ASCEND_CONFIG, (state) =>
  state.fused_level === 2 || (state.fused_level === 1 && isMiniMaxM3(state))
    ? fail("fused-mc2-unsupported", `This release has no fused MC2 of level ${state.fused_level} for this model.`)
    : undefined,
);

/** After loading, each rank of a dense model counts as a server of its own, and the sizes are checked again. */
export function connectorSizes({ afterLoading }: { afterLoading: boolean }): Rule<AclState> {
  return check(afterLoading ? "connector-sizes-again" : "connector-sizes", UTILS, (state) => {
    const { options, kv_role } = state;
    const given = (side: "prefill" | "decode", size: "tp_size" | "dp_size"): number | undefined =>
      options[`kv_transfer_config.kv_connector_extra_config.${side}.${size}`];
    const [prefill = 1, decode = 1] = [given("prefill", "tp_size"), given("decode", "tp_size")];
    if (!isMla(state) && prefill % decode !== 0)
      return fail(
        "kv-parallel-mismatch",
        `The connector's decode tp_size, ${decode}, does not divide its prefill tp_size, ${prefill}.`,
      );
    const own = {
      tp_size: state.tensor_parallel_size,
      dp_size: afterLoading && !isMoe(state) ? 1 : state.data_parallel_size,
    };
    for (const side of ["prefill", "decode"] as const) {
      if (kv_role !== "kv_both" && kv_role !== (side === "prefill" ? "kv_producer" : "kv_consumer")) continue;
      const size = (["tp_size", "dp_size"] as const).find((each) => (given(side, each) ?? own[each]) !== own[each]);
      if (size)
        return fail(
          "kv-parallel-mismatch",
          `The connector's ${side} ${size} is ${given(side, size)}, and this node's is ${own[size]}${afterLoading ? ", as the ranks of a dense model are separate servers" : ""}.`,
        );
    }
    return undefined;
  });
}

export const balanceRole: Rule<AclState> = check("balance-role", PLATFORM, ({ balance, kv_role }) =>
  balance && kv_role !== undefined && kv_role !== "kv_both"
    ? fail(
        "balance-not-mixed",
        `Balance scheduling is for nodes that both prefill and decode, and this one is ${kv_role}.`,
      )
    : undefined,
);

export const balanceOnDense: Rule<AclState> = check(
  "balance-dense-dp",
  "vllm_ascend/patch/platform/patch_balance_schedule.py",
  (state) =>
    state.balance && !isMoe(state) && state.data_parallel_size > 1
      ? fail("balance-dense-dp", "Balance scheduling needs ranks that exchange, and those of a dense model do not.")
      : undefined,
);

/** `anyCacheOnA5`: A5 refuses it whatever the cache type. */
export function sparseDecodeContext({ anyCacheOnA5 }: { anyCacheOnA5: boolean }): Rule<AclState> {
  return check("dcp-sparse", PLATFORM, (state) => {
    const { options, model } = state;
    const size = decodeContextSize(state);
    if (model.attention !== "sparse-mla" || isDeepseekV4(state) || size === 1 || prefillContextSize(state) > 1)
      return undefined;
    if (size !== state.tensor_parallel_size)
      return fail(
        "dcp-sparse",
        `With sparse attention the decode context parallel size, ${size}, must be the tensor parallel size, ${state.tensor_parallel_size}.`,
      );
    const hasSmallCache =
      options["additional_config.enable_sparse_sfa_c8"] || options["additional_config.enable_sparse_li_c8"];
    if (state.device !== "A5" || !(anyCacheOnA5 || hasSmallCache)) return undefined;
    return fail("dcp-sparse", "A5 has no decode context parallelism for sparse attention.", sourceIf(!anyCacheOnA5));
  });
}

export const dsaContext: Rule<AclState> = check("dsa-cp", UTILS, ({ options, model, flashcomm }) =>
  options["additional_config.enable_dsa_cp"] && model.attention === "sparse-mla" && !flashcomm
    ? fail("dsa-cp-needs-flashcomm", "enable_dsa_cp needs FlashComm1, which is off.")
    : undefined,
);

export const expertsDivide: Rule<AclState> = check(
  "experts-divide",
  "vllm_ascend/ops/fused_moe/fused_moe.py",
  (state) => {
    const experts =
      state.model.num_experts + (state.options["additional_config.eplb_config.num_redundant_experts"] ?? 0);
    const isKnown = knownFact(state.model, "num_experts") !== undefined;
    if (!isMoe(state) || !isKnown || !state.expert_parallel || experts % deviceCount(state) === 0) return undefined;
    return fail(
      "experts-not-divisible",
      `${experts} experts cannot be spread evenly over ${deviceCount(state)} devices.`,
    );
  },
);

export const dsparkOptions: Rule<AclState> = check(
  "dspark-option",
  "vllm_ascend/spec_decode/dspark_proposer.py",
  (state) => {
    const { method, options } = state;
    const samples = options["speculative_config.draft_sample_method"] === "probabilistic";
    const conflicts = options["additional_config.enable_reduce_sample"] || splitSize(state, "lmhead") > 0;
    if (method !== "dspark" || !(conflicts || samples)) return undefined;
    return fail(
      "dspark-option",
      "dspark does not go with reduced or probabilistic sampling, or a split output head.",
      sourceIf(!conflicts),
    );
  },
);
