import { DEVICE_ROWS, type Device, type DeviceFacts, type Platform } from "./rows.ts";

export const ALL_DEVICES = Object.keys(DEVICE_ROWS) as Device[];

export const PLATFORM_NAMES: Record<Platform, string> = { cuda: "NVIDIA", rocm: "AMD", ascend: "Ascend" };

export function deviceFacts(device: Device): DeviceFacts {
  return DEVICE_ROWS[device];
}

export function deviceLabel(device: Device): string {
  return deviceFacts(device).spellings[0];
}

export function platformOfDevice(device: Device): Platform {
  return deviceFacts(device).platform;
}

const devicesOf = (platform: Platform): Device[] =>
  ALL_DEVICES.filter((device) => platformOfDevice(device) === platform);

export const DEVICES: Record<Platform, readonly Device[]> = {
  cuda: devicesOf("cuda"),
  rocm: devicesOf("rocm"),
  ascend: devicesOf("ascend"),
};

/** The platform under which a platform's releases are listed: one release of vLLM runs on both NVIDIA and AMD. */
export function releasePlatform(platform: Platform): Exclude<Platform, "rocm"> {
  return platform === "rocm" ? "cuda" : platform;
}

/** Turing is left out: it refuses bfloat16 and fp8, so it would cast doubt on most commands that plainly run elsewhere. */
const CLASSES: Record<Platform, readonly [Device, ...Device[]]> = {
  cuda: ["H100", "A100", "L40S", "B200", "RTX5090"],
  rocm: ["MI300X"],
  ascend: ["A2", "A3", "A5", "310P"],
};

/** One device of each class that the rules tell apart, likeliest first. */
export function candidateDevices(platform: Platform): readonly [Device, ...Device[]] {
  return CLASSES[platform];
}

/** The columns of a table that compares this device with the other classes of its platform. */
export function devicesToCompare(device: Device): Device[] {
  const platform = platformOfDevice(device);
  return DEVICES[platform].filter((other) => other === device || CLASSES[platform].includes(other));
}

/** Compute capability 9.0. */
export function isHopper(device: Device): boolean {
  return deviceFacts(device).capability === 9;
}

/** Compute capability 10.x. No rule of the engine counts 12.x as Blackwell. */
export function isBlackwell(device: Device): boolean {
  return Math.floor(deviceFacts(device).capability) === 10;
}

/** Compute capability 12.x. */
export function isRtxBlackwell(device: Device): boolean {
  return Math.floor(deviceFacts(device).capability) === 12;
}

export function isAmd(device: Device): boolean {
  return platformOfDevice(device) === "rocm";
}
