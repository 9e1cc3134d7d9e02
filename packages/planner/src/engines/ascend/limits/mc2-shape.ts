import { count, formatNumber, formatRange, type OptionPath } from "../../../deployment/index.ts";
import { type DeviceLimit, settle } from "../../core/limit.ts";
import type { Mc2Dispatch } from "./mc2-dispatch.ts";

interface Bounds {
  least?: number;
  most: number;
  multiple?: number;
  /** What a newer CANN takes, where that is more. */
  widened?: number;
}

type Dimension = "tokens" | "hidden_size" | "devices" | "experts" | "experts_per_device" | "experts_per_token";
type Shape = Partial<Record<Dimension, Bounds>>;

function acceptedShape({ device, hierarchy, fused_level }: Mc2Dispatch): Shape {
  if (device === "A2") {
    return {
      tokens: { most: hierarchy ? 512 : 256 },
      hidden_size: { multiple: 32, most: hierarchy ? 10_240 : 7168, widened: 10_240 },
      devices: { multiple: 8, least: 16, most: hierarchy ? 64 : 256, widened: 384 },
      experts: { most: 512, widened: 1024 },
      ...(!hierarchy && { experts_per_device: { most: 24 } }),
      experts_per_token: { most: 16 },
    };
  }
  const devices = { least: 2, most: device === "A5" ? 1024 : 768 };
  if (fused_level === 2) {
    const hidden_size = { least: 512, most: 7168 };
    return { tokens: { most: 256 }, hidden_size, devices, experts: { most: 512 }, experts_per_token: { most: 12 } };
  }
  return {
    tokens: { most: hierarchy ? 256 : 512 },
    hidden_size: { least: 1024, most: 8192 },
    devices,
    experts: { most: hierarchy ? 512 : 1024 },
    experts_per_token: { most: 16 },
  };
}

const GROUP_PATHS: OptionPath[] = ["tensor_parallel_size", "data_parallel_size", "enable_expert_parallel"];
const REGROUP = "Change the tensor or data parallel size.";
const AVOID_MC2 = "Run this model without expert parallelism, or on another device.";
const REFUSAL = "Expect start-up to stop with error 561002, naming an invalid size.";

// biome-ignore format: a table reads best with one row a line
const DIMENSIONS: Record<Dimension, Pick<DeviceLimit, "id" | "label" | "unit" | "advice">> = {
  tokens: { id: "mc2-tokens", label: "MC2 tokens", unit: "tokens a device", advice: "Lower the largest size, or raise the tensor parallel size." },
  hidden_size: { id: "mc2-hidden-size", label: "MC2 hidden size", unit: "hidden values a token", advice: AVOID_MC2 },
  devices: { id: "mc2-devices", label: "MC2 group", unit: "devices", advice: REGROUP },
  experts: { id: "mc2-experts", label: "MC2 experts", unit: "experts", advice: AVOID_MC2 },
  experts_per_device: { id: "mc2-experts-per-device", label: "MC2 local experts", unit: "experts a device", advice: "Spread the experts over more devices." },
  experts_per_token: { id: "mc2-experts-per-token", label: "MC2 routed experts", unit: "experts a token", advice: AVOID_MC2 },
};

function checkBounds(
  used: number,
  bounds: Bounds,
  operator: string,
  unit: string,
): Pick<DeviceLimit, "status" | "message"> {
  const { least, most, multiple = 1, widened = most } = bounds;
  const range = least === undefined ? `at most ${formatNumber(most)}` : formatRange(least, most);
  const steps = multiple > 1 ? `, in multiples of ${multiple}` : "";
  const facts = `${operator} takes ${range} ${unit}${steps}, and this deployment has ${formatNumber(used)}.`;
  if (used < (least ?? 0) || used > widened || used % multiple !== 0) {
    return { status: "broken", message: `${facts} ${REFUSAL}` };
  }
  if (used <= most) return { status: "ok", message: facts };
  return {
    status: "caution",
    message: `${facts} Only a newer CANN, which takes ${formatNumber(widened)}, accepts that.`,
  };
}

function unevenExperts({ experts, devices }: Mc2Dispatch): Partial<DeviceLimit> {
  return {
    status: "broken",
    message: `MC2 needs as many experts on every device, and ${count(devices, "device")} cannot share ${count(experts, "expert")} evenly. ${REFUSAL}`,
    advice: `Make tensor parallel size × data parallel size divide ${formatNumber(experts)}, or add redundant experts.`,
  };
}

/** The sizes that MC2's operator accepts. `sizePaths` are the options that set the largest batch. */
export function mc2ShapeLimits(dispatch: Mc2Dispatch, sizePaths: OptionPath[]): DeviceLimit[] {
  const { device, hierarchy, fused_level, experts, devices } = dispatch;
  const values = { ...dispatch, experts_per_device: Math.ceil(experts / devices) };
  const operator = `${fused_level === 2 ? "Fused MC2" : "MC2"} on ${device}${hierarchy ? " with hierarchy" : ""}`;
  return (Object.entries(acceptedShape(dispatch)) as [Dimension, Bounds][]).map(([dimension, bounds]) =>
    settle({
      used: values[dimension],
      allowed: bounds.most,
      certainty: "source",
      code: "mc2",
      isMinor: dimension !== "tokens",
      paths: dimension === "tokens" ? sizePaths : GROUP_PATHS,
      ...DIMENSIONS[dimension],
      ...checkBounds(values[dimension], bounds, operator, DIMENSIONS[dimension].unit),
      ...(dimension === "devices" && experts % devices !== 0 && unevenExperts(dispatch)),
    }),
  );
}
