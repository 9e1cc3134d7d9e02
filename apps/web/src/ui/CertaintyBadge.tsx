import type { Certainty } from "@rungs/planner/engines";
import type { ReactElement } from "react";
import { Badge } from "./Badge.tsx";

const WORDS: Record<Certainty, { label: string; meaning: string }> = {
  exact: { label: "exact", meaning: "Follows a rule that is checked against recorded runs of the engine's own code." },
  source: { label: "read from the source", meaning: "Read in the engine's source, with no recorded run to check it." },
  estimate: { label: "estimate", meaning: "Fitted to public reports. Your deployment can differ." },
};

export function CertaintyBadge({ certainty }: { certainty: Certainty }): ReactElement {
  return <Badge title={WORDS[certainty].meaning}>{WORDS[certainty].label}</Badge>;
}
