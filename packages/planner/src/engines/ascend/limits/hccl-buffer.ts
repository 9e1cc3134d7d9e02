import { count, formatNumber, type OptionPath, type Options } from "../../../deployment/index.ts";
import { roundUp } from "../../../sizes.ts";
import { type DeviceLimit, settle } from "../../core/limit.ts";
import type { Certainty, StartedPlan } from "../../core/types.ts";
import type { Mc2Dispatch } from "./mc2-dispatch.ts";

const MIB = 2 ** 20;
const DEFAULT_BUFFER_MIB = 200;

interface Need {
  /** In bytes of `HCCL_BUFFSIZE`. */
  bytes: number;
  /** Tokens on one device. */
  tokens: number;
  certainty: Certainty;
  /** Why too small a buffer may not stop start-up. */
  doubt?: string;
}

function plainNeed(dispatch: Mc2Dispatch): Need {
  const { device, tokens, hidden_size, experts, experts_per_token, devices, hierarchy } = dispatch;
  const hierarchyToken = 2 * hidden_size + 16 * roundUp(experts_per_token, 8);
  if (device === "A2") {
    const bytes = hierarchy
      ? (experts + devices / 4) * roundUp(tokens * hierarchyToken, 512) + 8 * MIB
      : 4 * tokens * Math.min(experts, devices * experts_per_token) * hidden_size + 4 * MIB;
    const doubt = "A2 only logs a warning, and can then fail with an address fault.";
    return { bytes, tokens, certainty: "source", doubt };
  }
  if (hierarchy) {
    const doubt = "The figure is the documentation's approximation; start-up may stop with error 561002.";
    return { bytes: experts * tokens * hierarchyToken + 404 * MIB, tokens, certainty: "estimate", doubt };
  }
  const window =
    2 * tokens * (experts * roundUp(2 * hidden_size + 44, 512) + experts_per_token * roundUp(2 * hidden_size, 512));
  // A5 checks against twice the variable, less 1 MiB.
  return { bytes: device === "A5" ? (window + 1024 * devices + MIB) / 2 : window, tokens, certainty: "source" };
}

/** Of the fused operators only level 1's, for 8-bit weights, checks its buffer. It also runs the prefills. */
function fusedNeed(dispatch: Mc2Dispatch, plan: StartedPlan, options: Options): Need | undefined {
  const { model } = plan.deployment;
  const scheme = model.moe_quantize ?? model.quantize;
  const eightBit = scheme === undefined ? options.quantization === "ascend" : /^w8a8/i.test(scheme);
  if (dispatch.fused_level !== 1 || !eightBit) return undefined;
  const tokens = Math.ceil(plan.max_num_batched_tokens / plan.facts.tensor_parallel_size);
  const bytes = 3 * tokens * dispatch.hidden_size * dispatch.experts_per_token + 10 * MIB;
  const doubt = "If the weights are 8-bit, expect start-up to stop with error 561002.";
  return { bytes, tokens, certainty: "source", ...(scheme === undefined && { doubt }) };
}

export function hcclBufferLimit(
  dispatch: Mc2Dispatch,
  plan: StartedPlan,
  options: Options,
  sizePaths: OptionPath[],
): DeviceLimit | undefined {
  const fused = dispatch.fused_level > 0;
  const need = fused ? fusedNeed(dispatch, plan, options) : plainNeed(dispatch);
  if (!need) return undefined;
  const given = Number(options["env.HCCL_BUFFSIZE"]);
  const isGiven = Number.isSafeInteger(given) && given > 0;
  const allowed = isGiven ? given : DEFAULT_BUFFER_MIB;
  const fits = need.bytes <= allowed * MIB;
  // The operator's error rounds down and adds 1, so a whole number of MiB fits though the error would ask for more.
  const printed = Math.floor(need.bytes / MIB) + 1;
  const used = fits ? Math.min(printed, allowed) : printed;
  const facts = `MC2 needs an HCCL_BUFFSIZE of ${formatNumber(used)} MiB for ${count(need.tokens, "token")} a device, and has ${isGiven ? "" : "the default "}${formatNumber(allowed)}.`;
  const tooSmall = need.doubt ? "caution" : "broken";
  return settle({
    id: "hccl-buffer",
    label: "HCCL buffer",
    unit: "MiB",
    used,
    allowed,
    status: fits ? "ok" : tooSmall,
    certainty: need.certainty,
    message: fits ? facts : `${facts} ${need.doubt ?? "Expect start-up to stop with error 561002."}`,
    advice: `Set HCCL_BUFFSIZE to ${used} or more on every rank (it takes twice that in device memory), or lower ${fused ? "max_num_batched_tokens" : "the largest size"}.`,
    code: "hccl-buffer",
    paths: ["env.HCCL_BUFFSIZE", ...(fused ? (["max_num_batched_tokens"] as const) : sizePaths)],
  });
}
