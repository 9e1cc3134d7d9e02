import { formatNumber } from "../../../deployment/index.ts";
import type { Detector, Severity, Symptom } from "../../core/finding.ts";
import type { DeviceLimit } from "../../core/limit.ts";
import type { StartedPlan } from "../../core/types.ts";

function severityOf({ code, status, used, allowed, id }: DeviceLimit): Severity {
  if (status === "broken") return "error";
  // Without MC2 in use, TorchAir's complaint is only a line in the log.
  if (code === "mc2-over-limit") return "note";
  return used > allowed || id === "events" ? "warning" : "note";
}

function titleOf({ code, id, status, used, allowed }: DeviceLimit, { deployment }: StartedPlan): string | undefined {
  if (code === "mc2-over-limit") return `${formatNumber(used)} tokens exceed MC2's limit of ${formatNumber(allowed)}`;
  if (code === "hccl-buffer")
    return `MC2 needs an HCCL_BUFFSIZE of ${formatNumber(used)}, not ${formatNumber(allowed)}`;
  if (code === "mc2") return status === "broken" ? undefined : "MC2 takes this shape only with a newer CANN";
  if (id === "events") return "The graphs may use up the device's events";
  const dependsOnDriver =
    deployment.driver === undefined && deployment.device !== "310P" && id === "streams-old-driver";
  return dependsOnDriver ? "Capture may run out of streams on an older driver" : undefined;
}

/** Several limits share a code, and the first speaks for all. So a mere note must not come first. */
function notesLast(limits: readonly DeviceLimit[]): DeviceLimit[] {
  const isNote = (limit: DeviceLimit): number => Number(severityOf(limit) === "note");
  return limits.toSorted((first, second) => isNote(first) - isNote(second));
}

export const detectDeviceLimits: Detector = ({ plan, limits }) =>
  notesLast(limits).flatMap((limit): Symptom[] => {
    const { code, advice, certainty, paths } = limit;
    if (!code) return [];
    // The engine's own notice says how the size came about, and the limit what follows from it.
    const origin = plan.notices.find((notice) => notice.code === code);
    const message = origin && limit.outcome ? `${origin.message} ${limit.outcome}` : limit.message;
    return [{ code, message, advice, certainty, paths, severity: severityOf(limit), title: titleOf(limit, plan) }];
  });
