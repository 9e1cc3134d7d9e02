import type { DeviceLimit } from "./types.ts";

/** Takes a limit with all that could be said of it, and keeps the advice and the code only where it is not `ok`. */
export function settle(limit: DeviceLimit): DeviceLimit {
  if (limit.status !== "ok") return limit;
  const { advice: _advice, code: _code, ...within } = limit;
  return within;
}
