import type { Plan, StartedPlan } from "../engines/index.ts";
import { examine } from "../findings/examination.ts";
import { diagnose, type Finding } from "../findings/index.ts";
import { CRASH_DETECTORS, findProblems } from "../findings/problems.ts";
import type { Unavailable } from "./types.ts";

/** The codes of what crashes. Far cheaper than `diagnose`, which looks for fixes too. */
export function errorCodes(started: StartedPlan): string[] {
  return findProblems(examine(started), CRASH_DETECTORS).flatMap(({ severity, code }) =>
    severity === "error" ? [code] : [],
  );
}

/** The worst error, of those in `preferred` if there is one. */
export function worstError(planned: Plan, preferred: readonly string[] = []): Finding | undefined {
  const errors = diagnose(planned).filter(({ severity }) => severity === "error");
  return errors.find(({ code, also = [] }) => [code, ...also].some((each) => preferred.includes(each))) ?? errors[0];
}

export function fixFirstWords(title: string): string {
  return `Fix this error first: “${title}”.`;
}

/** The answer where no ladder helps. */
export function fixFirst({ title, fix }: Finding, why: string): Unavailable {
  const reason = [fixFirstWords(title), why, fix && `The fix: ${fix.summary.replace(/\.$/, "")}.`];
  return { available: false, error: title, reason: reason.filter(Boolean).join(" ") };
}
