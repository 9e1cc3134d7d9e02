import type { Tone } from "../ui/index.ts";
import type { Standing } from "./nodes.ts";

export const STATUSES: Record<Standing["status"], { tone: Tone; word: string }> = {
  fails: { tone: "error", word: "does not start" },
  crashes: { tone: "error", word: "crashes" },
  degraded: { tone: "warning", word: "has a warning" },
  unknown: { tone: "neutral", word: "needs an answer" },
  healthy: { tone: "good", word: "fine" },
};

export const TREND_TONES = { same: "neutral", changed: "note", better: "good", worse: "warning" } as const;
