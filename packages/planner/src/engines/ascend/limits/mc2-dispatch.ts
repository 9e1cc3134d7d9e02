import type { Device, Options } from "../../../deployment/index.ts";
import type { StartedPlan } from "../../core/types.ts";

/** The largest call that a deployment makes to MC2's dispatch operator. */
export interface Mc2Dispatch {
  device: Device;
  /** Tokens on one device. */
  tokens: number;
  hidden_size: number;
  /** Redundant experts included. */
  experts: number;
  experts_per_token: number;
  /** The size of the expert-parallel group. */
  devices: number;
  hierarchy: boolean;
  /** 0 where the plain operator runs. */
  fused_level: number;
}

/** Nothing where the engine never picks MC2. */
export function mc2Dispatch(plan: StartedPlan, options: Options): Mc2Dispatch | undefined {
  const { moe, tensor_parallel_size, data_parallel_size, prefill_shards = 1 } = plan.facts;
  if (moe?.fitting !== "MC2" && moe?.fitting !== "FUSED_MC2") return undefined;
  const { device, model } = plan.deployment;
  // TorchAir uses MC2 only inside its graphs. The others profile a batch at capacity, even in eager mode.
  const largest = plan.ladder_raw ? plan.ladder.at(-1) : plan.mc2_tokens_capacity;
  if (largest === undefined) return undefined;
  const redundant =
    options["additional_config.eplb_config.num_redundant_experts"] ??
    options["additional_config.init_redundancy_expert"] ??
    0;
  // A2's operator reads the two variables itself, whatever the engine knows of them.
  const byVariables =
    device === "A2" && options["env.HCCL_INTRA_PCIE_ENABLE"] === "1" && options["env.HCCL_INTRA_ROCE_ENABLE"] === "0";
  const isAsked =
    options["additional_config.enable_mc2_hierarchy_comm"] || options["additional_config.mc2_comm_alg"] === "hierarchy";
  const byOption = device !== "A5" && moe.hierarchy && isAsked;
  return {
    device,
    tokens: Math.ceil(largest / tensor_parallel_size),
    hidden_size: model.hidden_size,
    experts: model.num_experts + redundant,
    experts_per_token: model.num_experts_per_tok ?? 1,
    devices: tensor_parallel_size * data_parallel_size * prefill_shards,
    hierarchy: byVariables || byOption,
    fused_level: moe.fitting === "FUSED_MC2" ? moe.fused_level : 0,
  };
}
