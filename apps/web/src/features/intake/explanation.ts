import type { Explanation } from "@rungs/formats/logs/errors";
import { logLines } from "@rungs/formats/logs/startup";
import { create } from "zustand";
import { useDocument } from "../../store/store.ts";

/** What the latest pasted error means. Of its text, only the lines explained are kept, by their numbers. */
export const useExplanation = create<{ explanation?: Explanation; quotes?: Map<number, string> }>(() => ({}));

// An error is about the deployment that it was pasted beside.
useDocument.subscribe(({ opened }, before) => {
  if (opened !== before.opened) useExplanation.setState({}, true);
});

const LONGEST_QUOTE = 400;

function shortened(line: string): string {
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

/** Spares a half-typed command the wait for the table of errors. */
const MAY_BE_ERROR = /error|exception|traceback|warning|fail/i;
export const IS_ERROR = /Traceback \(most recent call last\)|\w(?:Error|Exception): |\bERROR\b/;

/** Shows the cause and fix of the errors in a text. False where it holds none. */
export async function explainError(text: string, { sayIfUnknown }: { sayIfUnknown: boolean }): Promise<boolean> {
  if (!MAY_BE_ERROR.test(text)) return false;
  const explanation = (await import("@rungs/formats/logs/errors")).explain(text);
  const lines = [...explanation.errors, ...explanation.unrelated].map(({ line }) => line);
  if (lines.length === 0 && !(sayIfUnknown && IS_ERROR.test(text))) return false;
  const quoted = logLines(text).filter(({ line }) => lines.includes(line));
  useExplanation.setState({ explanation, quotes: new Map(quoted.map((each) => [each.line, shortened(each.text)])) });
  return true;
}
