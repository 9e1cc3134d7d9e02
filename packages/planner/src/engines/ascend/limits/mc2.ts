import { formatNumber, type OptionPath } from "../../../deployment/index.ts";
import type { DeviceLimit, TokenMark } from "../../core/limit.ts";
import { optionsOf } from "../../core/options-of.ts";
import type { StartedPlan } from "../../core/types.ts";
import { hcclBufferLimit } from "./hccl-buffer.ts";
import { mc2Dispatch } from "./mc2-dispatch.ts";
import { mc2ShapeLimits } from "./mc2-shape.ts";

/** What MC2's operator refuses, after the engine's own checks have passed. Empty where the engine never picks MC2. */
export function mc2Limits(plan: StartedPlan): (DeviceLimit | undefined)[] {
  const options = optionsOf(plan);
  const dispatch = mc2Dispatch(plan, options);
  const sizePaths: OptionPath[] = [plan.facts.ladder_rules.path, "max_num_seqs", "tensor_parallel_size"];
  return dispatch ? [...mc2ShapeLimits(dispatch, sizePaths), hcclBufferLimit(dispatch, plan, options, sizePaths)] : [];
}

/** The tokens that the engine sizes MC2 for, and those that the device allows where `devices` share a step. */
export function mc2Marks(plan: StartedPlan, limits: readonly DeviceLimit[], devices: number): TokenMark[] {
  const capacity = plan.mc2_tokens_capacity;
  const allowed = limits.find(({ id }) => id === "mc2-tokens")?.allowed;
  if (!capacity || !allowed || !mc2Dispatch(plan, optionsOf(plan))) return [];
  const shared = devices > 1 ? ` × ${formatNumber(devices)} devices` : "";
  return [
    { label: `MC2 capacity ${formatNumber(capacity)}`, value: capacity },
    { label: `${plan.deployment.device}’s MC2 limit ${formatNumber(allowed)}${shared}`, value: allowed * devices },
  ];
}
