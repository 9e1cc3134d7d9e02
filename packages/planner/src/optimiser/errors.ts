import type { Plan, StartedPlan } from "../engines/index.ts";
import { examine } from "../findings/examine.ts";
import { diagnose } from "../findings/index.ts";
import { findProblems } from "../findings/problems.ts";
import type { Unavailable } from "./types.ts";

/** The codes of what crashes. Far cheaper than `diagnose`, which looks for fixes too. */
export function errorCodes(started: StartedPlan): string[] {
  return findProblems(examine(started), ["errors"]).flatMap(({ severity, code }) =>
    severity === "error" ? [code] : [],
  );
}

export function fixFirstWords(title: string): string {
  return `Fix this error first: “${title}”.`;
}

/** The answer where the plan has an error that no ladder cures. It names the worst, of those in `lasting` if it can. */
export function fixFirst(planned: Plan, why: string, lasting: readonly string[] = []): Unavailable {
  const errors = diagnose(planned).filter(({ severity }) => severity === "error");
  const error =
    errors.find(({ code, also = [] }) => [code, ...also].some((each) => lasting.includes(each))) ?? errors[0];
  const reason = [error && fixFirstWords(error.title), why, error?.fix && `The fix: ${error.fix.summary}.`];
  return { available: false, error: error?.title, reason: reason.filter(Boolean).join(" ") };
}
