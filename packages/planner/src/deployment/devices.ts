export type Platform = "cuda" | "ascend";
export type Family = "vllm" | "ascend-aclgraph" | "ascend-torchair";

export const DEVICES = {
  cuda: ["A100", "L40S", "H100", "H200", "B200"],
  ascend: ["A2", "A3", "A5", "310P"],
} as const satisfies Record<Platform, readonly string[]>;

export type Device = (typeof DEVICES)[Platform][number];

export function platformOfDevice(device: Device): Platform {
  return DEVICES.cuda.some((name) => name === device) ? "cuda" : "ascend";
}
