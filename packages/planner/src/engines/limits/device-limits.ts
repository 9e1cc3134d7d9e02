import { type OptionPath, platformOfDevice } from "../../deployment/index.ts";
import { hcclBufferLimit } from "../ascend/limits/hccl-buffer.ts";
import { mc2Dispatch } from "../ascend/limits/mc2-dispatch.ts";
import { mc2ShapeLimits, torchAirTokenLimit } from "../ascend/limits/mc2-shape.ts";
import { eventLimit, streamLimits } from "../ascend/limits/streams.ts";
import { type DeviceLimit, LIMIT_IDS } from "../core/limit.ts";
import { optionsOf } from "../core/options-of.ts";
import type { Plan, StartedPlan } from "../core/types.ts";
import { draftLengthLimit, sizeCountLimit, tokenBudgetLimit } from "./engine-limits.ts";

/** What Ascend's driver and operators refuse, after the engine's own checks have passed. */
function hardwareLimits(plan: StartedPlan, torchAir: boolean): (DeviceLimit | undefined)[] {
  const options = optionsOf(plan);
  const dispatch = mc2Dispatch(plan, options);
  const sizePaths: OptionPath[] = [plan.facts.ladder_rules.path, "max_num_seqs", "tensor_parallel_size"];
  const mc2 = dispatch
    ? [...mc2ShapeLimits(dispatch, sizePaths), hcclBufferLimit(dispatch, plan, options, sizePaths)]
    : [];
  if (!torchAir) return [...mc2, ...streamLimits(plan, options), eventLimit(plan)];
  return [torchAirTokenLimit(plan, dispatch !== undefined), ...mc2.filter((limit) => limit?.id !== "mc2-tokens")];
}

export interface Mc2Tokens {
  /** The tokens of a step that the engine sizes MC2 for. */
  capacity: number;
  /** The device's limit, and how many devices share a step's tokens under it. */
  allowed: number;
  devices: number;
}

/** Nothing where the engine never picks MC2. */
export function mc2Tokens(plan: StartedPlan): Mc2Tokens | undefined {
  const capacity = plan.mc2_tokens_capacity;
  if (!capacity || !mc2Dispatch(plan, optionsOf(plan))) return undefined;
  const limit = deviceLimits(plan).find(({ id }) => id === "mc2-tokens");
  const devices = plan.ladder_raw ? 1 : plan.facts.tensor_parallel_size;
  return limit && { capacity, allowed: limit.allowed, devices };
}

/** The findings, the verdict and the chart each ask at every keystroke. */
const LIMITS = new WeakMap<Plan, readonly DeviceLimit[]>();

/** The limits that apply on the plan's own device. Where start-up fails, only those that explain why. */
export function deviceLimits(plan: Plan): readonly DeviceLimit[] {
  const limits = LIMITS.get(plan) ?? limitsOf(plan);
  LIMITS.set(plan, limits);
  return limits;
}

function limitsOf(plan: Plan): DeviceLimit[] {
  const limits = [sizeCountLimit(plan), tokenBudgetLimit(plan)];
  if (platformOfDevice(plan.deployment.device) === "ascend") {
    const torchAir = plan.deployment.engine.startsWith("ascend-torchair@");
    if (!torchAir) limits.push(draftLengthLimit(plan));
    if (plan.starts) limits.push(...hardwareLimits(plan, torchAir));
  }
  return limits
    .filter((limit) => limit !== undefined)
    .filter(({ status }) => plan.starts || status === "broken")
    .sort((first, second) => LIMIT_IDS.indexOf(first.id) - LIMIT_IDS.indexOf(second.id));
}
