import type { Source } from "./document.ts";
import { changedSpan } from "./spans.ts";
import { asksForValue, understand } from "./understand.ts";

function isMostlyTheSame(before: string, after: string): boolean {
  const { from, to } = changedSpan(before, after);
  return 2 * (to - from) <= after.length;
}

/**
 * The source whose picture the page shows. An earlier one stands in only while the same command is being edited.
 * Any two of these tell of another command: it came whole, it asks a question, and most of its text is new.
 */
export function lastGoodWith(source: Source, earlier: Source | undefined, cameWhole: boolean): Source | undefined {
  const { plan, checked } = understand(source);
  if (plan) return source;
  if (earlier === undefined || (checked && checked.launches.length > 1 && earlier.launch !== source.launch))
    return undefined;

  const signs = [cameWhole, asksForValue(understand(source)), !isMostlyTheSame(earlier.text, source.text)];
  return signs.filter(Boolean).length >= 2 ? undefined : earlier;
}
