import type { Explanation } from "@rungs/formats/explain";
import { create } from "zustand";

/** What the latest pasted error means. The error's text is not kept. */
export const useExplanation = create<{ explanation?: Explanation }>(() => ({}));

/** Spares a half-typed command the wait for the table of errors. */
const MAY_BE_ERROR = /error|exception|traceback|warning|fail/i;
const IS_ERROR = /Traceback \(most recent call last\)|\w(?:Error|Exception): |\bERROR\b/;

/** Shows the cause and fix of the errors in a text. False where it holds none. */
export async function explainError(text: string, { sayIfUnknown }: { sayIfUnknown: boolean }): Promise<boolean> {
  if (!MAY_BE_ERROR.test(text)) return false;
  const explanation = (await import("@rungs/formats/explain")).explain(text);
  const isKnown = explanation.errors.length + explanation.unrelated.length > 0;
  if (!isKnown && !(sayIfUnknown && IS_ERROR.test(text))) return false;
  useExplanation.setState({ explanation });
  return true;
}
