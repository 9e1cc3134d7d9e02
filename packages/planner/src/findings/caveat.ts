import type { Certainty } from "../engines/index.ts";

/** What follows a statement in plain text, to say how sure it is. */
export const CAVEATS: Record<Certainty, string> = {
  exact: "",
  source: " (read from the source)",
  estimate: " (an estimate)",
};
