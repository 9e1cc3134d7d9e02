import type { Notice } from "../../engines/index.ts";
import type { Symptom } from "../examination.ts";

/** One symptom a code, though several rules may have raised it. */
export function fromNotices(notices: readonly Notice[]): Symptom[] {
  const symptoms = new Map<string, Symptom>();
  for (const { code, message, certainty } of notices) {
    const earlier = symptoms.get(code);
    symptoms.set(
      code,
      earlier ? { ...earlier, message: `${earlier.message} ${message}` } : { code, message, certainty },
    );
  }
  return [...symptoms.values()];
}
