import type { OptionPath } from "../../deployment/index.ts";
import type { FindingCode } from "./codes.ts";
import type { Certainty } from "./types.ts";

/** In the order in which they are shown. */
export const LIMIT_IDS = [
  "graph-reach",
  "mc2-tokens",
  "hccl-buffer",
  "streams-old-driver",
  "streams-new-driver",
  "events",
  "size-count",
  "token-budget",
  "draft-length",
  "mc2-hidden-size",
  "mc2-devices",
  "mc2-experts",
  "mc2-experts-per-device",
  "mc2-experts-per-token",
] as const;

export type LimitId = (typeof LIMIT_IDS)[number];

/**
 * `broken` is expected to crash. An estimate is never more than a `caution`, even where `used` is above `allowed`.
 * A `note` is passed by the engine's own design.
 */
export type LimitStatus = "ok" | "note" | "caution" | "broken";

/** A limit that applies to one deployment on one device. */
export interface DeviceLimit {
  id: LimitId;
  label: string;
  /** What `used` and `allowed` count, in the plural. */
  unit: string;
  /** For `hccl-buffer`, a value of `HCCL_BUFFSIZE` that is enough. */
  used: number;
  allowed: number;
  status: LimitStatus;
  certainty: Certainty;
  /** What is used and allowed, and what happens if it is not `ok`, with this deployment's numbers. */
  message: string;
  /** The end of `message`, for where one of the engine's notices has already told the rest. */
  outcome?: string;
  /** What to do, where it is not `ok`. */
  advice?: string;
  /** The finding, where it is not `ok` and no failure, notice or step of the plan already reports it. */
  code?: FindingCode;
  /** What is taken for true, so that it is no harm to pass it. */
  assumes?: string;
  /** Deployments rarely come near it, so it is worth showing only then. */
  isMinor?: boolean;
  /** The options that move it. */
  paths: OptionPath[];
}

/** Takes a limit with all that could be said of it, and keeps the advice and the code only where it is not `ok`. */
export function settle(limit: DeviceLimit): DeviceLimit {
  if (limit.status !== "ok") return limit;
  const { advice: _advice, code: _code, ...within } = limit;
  return within;
}

/** A limit on the tokens that a step runs, padding included, for charts. */
export interface TokenMark {
  label: string;
  value: number;
}
