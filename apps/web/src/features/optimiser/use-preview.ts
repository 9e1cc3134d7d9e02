import { applyEdits, type Deployment, type Edit } from "@rungs/planner/deployment";
import { plan, type StartedPlan } from "@rungs/planner/engines";
import { useMemo } from "react";
import { useShownPreview } from "../../store/spotlight.ts";

/** The edited deployment's plan. The ladder chart draws it for as long as there are edits and the caller is on the page. */
export function usePreview(deployment: Deployment, edits: readonly Edit[] | undefined): StartedPlan | undefined {
  const preview = useMemo(() => {
    const proposed = edits && plan(applyEdits(deployment, edits));
    return proposed?.starts ? proposed : undefined;
  }, [deployment, edits]);
  useShownPreview(preview);
  return preview;
}
