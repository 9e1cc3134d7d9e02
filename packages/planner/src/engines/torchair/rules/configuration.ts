import type { OptionPath } from "../../../deployment/index.ts";
import { range } from "../../../sizes.ts";
import { PLATFORM } from "../../ascend/rules/platform.ts";
import { ASCEND_CONFIG, UTILS } from "../../ascend/rules/switches.ts";
import { BATCH_SIZES, DOUBLING_SIZES, TORCHAIR as ENABLED } from "../../common/paths.ts";
import { isConsumer, isMla, isOn } from "../../common/traits.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import { checkWholePromptsFit, SMALL_DEFAULTS } from "../../vllm/rules/arguments.ts";
import { givenSizes, type TorchairState } from "../state.ts";

const TORCHAIR = "additional_config.torchair_graph_config";
const SCHEDULER = "additional_config.ascend_scheduler_config";

export const plainDefaults: Rule<TorchairState> = {
  id: "batch-defaults",
  file: "vllm/engine/arg_utils.py",
  defaults: true,
  summary: "Scheduler limits that were not given take their defaults. Chunked prefill is always on.",
  apply: ({ options: { max_num_seqs, max_num_batched_tokens } }) => ({
    chunked_prefill: true,
    ...(max_num_seqs === undefined && {
      max_num_seqs: Math.min(SMALL_DEFAULTS.requests, max_num_batched_tokens ?? Infinity),
    }),
    ...(max_num_batched_tokens === undefined && { max_num_batched_tokens: SMALL_DEFAULTS.tokens }),
  }),
};

export function specMethod(file: string, { infersMtp }: { infersMtp: boolean }): Rule<TorchairState> {
  return check("spec-method", file, ({ method, model_type, options }) => {
    if (method === undefined || method === "ngram") return undefined;
    const hasMtp = model_type === "deepseek_v3" || model_type === "deepseek_v32";
    if (hasMtp && (method === "mtp" || (method === "unnamed" && infersMtp))) return { method: "mtp" };
    if (method === "mtp")
      return fail("spec-unsupported", `MTP needs DeepSeek-V3 or V3.2 here, and this model's type is ${model_type}.`);
    if (options["speculative_config.model"] !== undefined) return undefined;
    return fail(
      "spec-unsupported",
      `Speculation needs ${method === "unnamed" ? "a method or " : ""}a draft model, and none is given.`,
    );
  });
}

export interface Prerequisite {
  text: string;
  holds: (state: TorchairState) => boolean | undefined;
}

function optionOn(path: OptionPath): Prerequisite {
  return { text: path.replace("additional_config.", ""), holds: ({ options }) => Boolean(options[path]) };
}

export const TORCHAIR_ON: Prerequisite = optionOn(ENABLED);
const ONE_DEVICE: Prerequisite = {
  text: "a tensor parallel size of 1",
  holds: (state) => state.tensor_parallel_size === 1,
};
const CONSUMER: Prerequisite = { text: "a decode node (kv_consumer)", holds: isConsumer };
const NEED_TORCHAIR = [
  "mode",
  "use_cached_graph",
  "use_cached_kv_cache_bytes",
  "graph_batch_sizes",
  "graph_batch_sizes_init",
  "enable_multistream_mla",
  "enable_kv_nz",
  "enable_super_kernel",
] as const;

/** `projectionNeeds` is what a sharded output projection needs, besides one device and a decode node. */
export function optionChecks(projectionNeeds: Prerequisite): Rule<TorchairState> {
  const table: (readonly [OptionPath, ...Prerequisite[]])[] = [
    ...NEED_TORCHAIR.map((key) => [`${TORCHAIR}.${key}`, TORCHAIR_ON] as const),
    [`${TORCHAIR}.enable_super_kernel`, ONE_DEVICE, optionOn("additional_config.multistream_overlap_shared_expert")],
    [`${TORCHAIR}.use_cached_kv_cache_bytes`, optionOn(`${TORCHAIR}.use_cached_graph`)],
    ["additional_config.lmhead_tensor_parallel_size", ONE_DEVICE],
    ["additional_config.oproj_tensor_parallel_size", ONE_DEVICE, CONSUMER, projectionNeeds],
  ];
  return check("option-checks", ASCEND_CONFIG, (state) => {
    const { options } = state;
    if (!Array.isArray(options[BATCH_SIZES] ?? []))
      return fail("batch-sizes-invalid", "graph_batch_sizes must be a list.");
    if (givenSizes(state).length > 0 && options[DOUBLING_SIZES])
      return fail("batch-sizes-invalid", "graph_batch_sizes and graph_batch_sizes_init cannot both be set.");
    for (const [path, ...needs] of table) {
      const isSet = path === BATCH_SIZES ? givenSizes(state).length > 0 : Boolean(options[path]);
      const missing = isSet ? needs.find(({ holds }) => !holds(state)) : undefined;
      if (missing) return fail("option-prerequisite", `${path.split(".").at(-1)} needs ${missing.text}.`);
    }
    return undefined;
  });
}

const SECTIONS = "kv_transfer_config.kv_connector_extra_config";

export const kvOwnSection: Rule<TorchairState> = check("kv-own-section", ASCEND_CONFIG, (state) => {
  const sections = { kv_producer: ["prefill"], kv_consumer: ["decode"], kv_both: ["prefill", "decode"] } as const;
  for (const section of state.kv_role ? sections[state.kv_role] : []) {
    for (const [key, own] of [
      ["tp_size", state.tensor_parallel_size],
      ["dp_size", state.data_parallel_size],
    ] as const) {
      const given = state.options[`${SECTIONS}.${section}.${key}`] ?? own;
      if (given !== own)
        return fail(
          "kv-parallel-mismatch",
          `The connector's ${section} section gives ${key} ${given}, and this server has ${own}.`,
        );
    }
  }
  return undefined;
});

export const kvLayout: Rule<TorchairState> = check("kv-layout", ASCEND_CONFIG, (state) => {
  const prefill = state.options[`${SECTIONS}.prefill.tp_size`] ?? 1;
  const decode = state.options[`${SECTIONS}.decode.tp_size`] ?? 1;
  if (isMla(state) || prefill % decode === 0) return undefined;
  return fail(
    "kv-parallel-mismatch",
    `Without MLA, the prefill nodes' tp_size (${prefill}) must be a multiple of the decode nodes' (${decode}).`,
  );
});

export const modeChecks: Rule<TorchairState> = {
  id: "mode-checks",
  file: ASCEND_CONFIG,
  defaults: true,
  summary:
    "TorchAir compiles one whole-model graph for each size, for decode steps only. compilation_config has no effect on it.",
  apply({ options, enforce_eager, model_type }) {
    if (!options[ENABLED]) return undefined;
    if (enforce_eager) return fail("torchair-with-eager", "TorchAir graphs and enforce_eager are both on.");
    if (/deepseek|pangu|kimi_k2|qwen/i.test(model_type)) return { mode: "TORCHAIR", uses_runner: true };
    return fail(
      "model-unsupported",
      `TorchAir supports DeepSeek, Pangu, Kimi K2 and Qwen models, and this model's type is ${model_type}.`,
    );
  },
};

/** Without TorchAir, this option borrows the TorchAir runner with its graph logic off. */
export const sharedExpertDp: Rule<TorchairState> = check(
  "shared-expert-dp",
  PLATFORM,
  ({ options, expert_parallel, mode }) =>
    options["additional_config.enable_shared_expert_dp"] && expert_parallel && mode === "NONE"
      ? { uses_runner: true }
      : undefined,
);

export const qwenMoePureDp: Rule<TorchairState> = check("qwen-moe-pure-dp", UTILS, (state) =>
  state.mode === "TORCHAIR" &&
  state.model_type === "qwen3_moe" &&
  state.tensor_parallel_size === 1 &&
  state.data_parallel_size > 1
    ? fail(
        "qwen-moe-pure-dp",
        "For Qwen3 MoE with data but no tensor parallelism, the engine adjusts its ACL graph sizes although ACL graphs are off, and fails.",
      )
    : undefined,
);

const wantsFlashcomm = ({ options }: TorchairState): boolean => isOn(options["env.VLLM_ASCEND_ENABLE_FLASHCOMM1"]);

export const flashcommAlwaysFails: Rule<TorchairState> = check("flashcomm", PLATFORM, (state) =>
  wantsFlashcomm(state) && state.mode === "TORCHAIR"
    ? fail("flashcomm-conflict", "FlashComm1 does not work with TorchAir in this release.")
    : undefined,
);

export const flashcommNeedsAclSize: Rule<TorchairState> = check("flashcomm", PLATFORM, (state) => {
  const { tensor_parallel_size: shards, max_num_seqs, max_num_batched_tokens: budget } = state;
  if (!wantsFlashcomm(state) || state.enforce_eager || shards === 1) return undefined;
  const byDefault = [1, 2, 4, ...range(8, Math.min(2 * max_num_seqs, 512), 8)].filter((size) => size <= budget);
  if ((state.options["compilation_config.cudagraph_capture_sizes"] ?? byDefault).some((size) => size % shards === 0))
    return undefined;
  return fail(
    "flashcomm-conflict",
    `FlashComm1 checks the ACL capture sizes, although TorchAir does not use them, and none is a multiple of ${shards}.`,
  );
});

export const ascendScheduler: Rule<TorchairState> = {
  id: "ascend-scheduler",
  file: "vllm_ascend/core/schedule_config.py",
  summary: "The Ascend scheduler's own limits replace those of the command.",
  apply(state) {
    const { options } = state;
    if (!options[`${SCHEDULER}.enabled`]) return undefined;
    const limits = {
      max_num_seqs: options[`${SCHEDULER}.max_num_seqs`] ?? state.max_num_seqs,
      max_num_batched_tokens: options[`${SCHEDULER}.max_num_batched_tokens`] ?? state.max_num_batched_tokens,
      chunked_prefill: options[`${SCHEDULER}.enable_chunked_prefill`] ?? false,
      decode_max_num_seqs: options[`${SCHEDULER}.decode_max_num_seqs`] ?? 0,
      admits_decode_max: options[`${SCHEDULER}.enable_pd_transfer`] ?? false,
    };
    return checkWholePromptsFit({ ...state, ...limits }) ?? limits;
  },
};
