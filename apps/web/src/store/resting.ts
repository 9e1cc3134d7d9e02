import type { Source } from "./document.ts";
import type { DocumentState } from "./store.ts";
import { understand } from "./understand.ts";

/** Whether a typed text gives the page more to object to. Most do for a moment, such as at a flag's first dash. */
export function drawsObjection(typed: Source, resting: Source): boolean {
  const [now, before] = [understand(typed), understand(resting)];
  return !now.plan || (before.plan !== undefined && now.remarks.length > before.remarks.length);
}

/** The source that the verdict and the form speak of. A broken one gets its turn once the typing pauses. */
export function judgedSource({ content: { source }, resting, lastGood }: DocumentState): Source {
  if (source === resting || lastGood === undefined || understand(source).plan) return source;
  return understand(resting).plan ? lastGood : resting;
}
