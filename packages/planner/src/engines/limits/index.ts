export { deviceLimits } from "./device-limits.ts";
export { isNewDriver, NEW_DRIVER } from "./streams.ts";
export { type DeviceLimit, LIMIT_IDS, type LimitId, type LimitStatus } from "./types.ts";
