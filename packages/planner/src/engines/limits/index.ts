export { type DeviceLimit, LIMIT_IDS, type LimitId, type LimitStatus } from "../core/limit.ts";
export { type DeviceReport, limitsAcrossDevices } from "./across-devices.ts";
export { deviceLimits, mc2Tokens } from "./device-limits.ts";
export { decodeReach, isHarmlessMiss, type Reach } from "./reach.ts";
