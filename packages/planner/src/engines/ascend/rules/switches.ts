import type { OptionPath } from "../../../deployment/index.ts";
import { isEagle } from "../../../deployment/speculation.ts";
import { isOn } from "../../common/traits.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import { CONFIG, SP_SUMMARY, sequenceParallelOn } from "../../vllm/rules/mode.ts";
import type { AclState } from "../state.ts";

export const ASCEND_CONFIG = "vllm_ascend/ascend_config.py";
export const UTILS = "vllm_ascend/utils.py";

export function sharedExpertsNeedFlashcomm({ options, expert_parallel, tensor_parallel_size }: AclState): boolean {
  return Boolean(options["additional_config.enable_shared_expert_dp"]) && expert_parallel && tensor_parallel_size > 1;
}

/** `isAsked` reads the options by which this release turns FlashComm1 on. */
export function flashcomm(
  isAsked: (options: AclState["options"]) => boolean,
  { bySharedExperts = true } = {},
): Rule<AclState> {
  return {
    id: "flashcomm",
    file: UTILS,
    summary: (state) =>
      `FlashComm1${isAsked(state.options) ? "" : ", which enable_shared_expert_dp turns on,"} pads every step to a multiple of ${state.step_multiple}.`,
    apply: (state) =>
      isAsked(state.options) || (bySharedExperts && sharedExpertsNeedFlashcomm(state))
        ? { flashcomm: true, step_multiple: state.tensor_parallel_size }
        : undefined,
  };
}

/** From 0.30 it shards only the experts' input, so it is off where they are not spread. */
export const flashcommForExperts: Rule<AclState> = {
  id: "flashcomm",
  file: ASCEND_CONFIG,
  summary: (state) => `FlashComm1 pads every step to a multiple of ${state.step_multiple}.`,
  apply({ options, expert_parallel, tensor_parallel_size }) {
    const isAsked =
      options["additional_config.enable_flashcomm1"] ||
      options["additional_config.enable_dsa_cp"] ||
      /^(?:1|true)$/i.test(options["env.VLLM_ASCEND_ENABLE_FLASHCOMM1"] ?? "");
    return isAsked && expert_parallel && tensor_parallel_size > 1
      ? { flashcomm: true, step_multiple: tensor_parallel_size }
      : undefined;
  },
};

export function anyVariableOn(options: AclState["options"], ...paths: (OptionPath & `env.${string}`)[]): boolean {
  return paths.some((path) => isOn(options[path]));
}

/** `readsConfig`: the `additional_config` key exists, and beats the variable. */
export function fusedMc2({
  readsConfig,
  readsVariable = true,
}: {
  readsConfig: boolean;
  readsVariable?: boolean;
}): Rule<AclState> {
  return check("fused-mc2", ASCEND_CONFIG, ({ options }) => {
    const level =
      (readsConfig ? options["additional_config.enable_fused_mc2"] : undefined) ??
      (readsVariable ? options["env.VLLM_ASCEND_ENABLE_FUSED_MC2"] : undefined);
    return level === undefined ? undefined : { fused_level: Number(level) || 0 };
  });
}

export const hierarchy: Rule<AclState> = check("hierarchy", UTILS, ({ options }) => {
  const byVariables = options["env.HCCL_INTRA_PCIE_ENABLE"] === "1" && options["env.HCCL_INTRA_ROCE_ENABLE"] === "0";
  return byVariables || options["additional_config.enable_mc2_hierarchy_comm"] ? { hierarchy: true } : undefined;
});

export const hierarchyByKey: Rule<AclState> = check<AclState>("hierarchy", ASCEND_CONFIG, ({ options }) =>
  options["additional_config.enable_mc2_hierarchy_comm"] || options["additional_config.mc2_comm_alg"] === "hierarchy"
    ? { hierarchy: true }
    : undefined,
);

export const recompute: Rule<AclState> = check("recompute", ASCEND_CONFIG, ({ options }) =>
  options["additional_config.recompute_scheduler_enable"] ? { recompute: true } : undefined,
);

/** `nested`: a key in `scheduler_config` beats the same key beside it. */
export function schedulerKeys({
  nested,
  readsVariable = true,
}: {
  nested: boolean;
  readsVariable?: boolean;
}): Rule<AclState> {
  return check("scheduler-keys", ASCEND_CONFIG, ({ options }) => {
    const read = (
      key: "enable_balance_scheduling" | "recompute_scheduler_enable" | "profiling_chunk_config.enabled",
    ): unknown =>
      (nested ? options[`additional_config.scheduler_config.${key}`] : undefined) ??
      options[`additional_config.${key}`];
    return {
      balance: Boolean(
        read("enable_balance_scheduling") ?? (readsVariable && isOn(options["env.VLLM_ASCEND_BALANCE_SCHEDULING"])),
      ),
      recompute: Boolean(read("recompute_scheduler_enable")),
      chunker: Boolean(read("profiling_chunk_config.enabled")),
    };
  });
}

/** From 0.21 on, the release notes require that driver for the default mode. */
export const pairedDriver: Rule<AclState> = check<AclState>("paired-driver", ASCEND_CONFIG, () => ({
  requires_new_driver: true,
}));

export const asyncSpeculation: Rule<AclState> = check("async-scheduling", CONFIG, ({ options, method = "" }) =>
  options.async_scheduling && ["ngram", "suffix", "extract_hidden_states", "medusa"].includes(method)
    ? fail("async-spec-unsupported", `This release cannot combine asynchronous scheduling with the method ${method}.`)
    : undefined,
);

/** Ascend always supplies a threshold, so only the tensor parallel size and eager mode gate the pass. */
export const ascendSpGate: Rule<AclState> = {
  id: "sp-gate",
  file: CONFIG,
  summary: SP_SUMMARY,
  apply: (state) =>
    state.options["compilation_config.pass_config.enable_sp"] && state.tensor_parallel_size > 1 && !state.enforce_eager
      ? sequenceParallelOn(state)
      : undefined,
};

export function asyncScheduling({ onByDefault }: { onByDefault: boolean }): Rule<AclState> {
  return check("async-scheduling", CONFIG, (state) => {
    const { options, method } = state;
    if (method === undefined) return undefined;
    const unpadded = options["speculative_config.disable_padded_drafter_batch"];
    if (options.async_scheduling && method === "ngram")
      return fail(
        "async-spec-unsupported",
        "This release cannot combine asynchronous scheduling with n-gram speculation.",
      );
    if (options.async_scheduling && unpadded)
      return fail(
        "async-unpadded-drafter",
        "Asynchronous scheduling cannot be combined with disable_padded_drafter_batch.",
      );
    return {
      async_scheduling: options.async_scheduling ?? (onByDefault && !unpadded && (isEagle(state) || method === "mtp")),
    };
  });
}
