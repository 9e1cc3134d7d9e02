import { applyEdits, type Deployment, type Edit } from "@rungs/planner/deployment";
import { plan, type StartedPlan } from "@rungs/planner/engines";
import { useEffect, useMemo } from "react";
import { useSpotlight } from "../../store/spotlight.ts";

/** The edited deployment's plan. The ladder chart draws it for as long as there are edits and the caller is on the page. */
export function usePreview(deployment: Deployment, edits: readonly Edit[] | undefined): StartedPlan | undefined {
  const preview = useMemo(() => {
    const proposed = edits && plan(applyEdits(deployment, edits));
    return proposed?.starts ? proposed : undefined;
  }, [deployment, edits]);
  useEffect(() => {
    if (!preview) return;
    useSpotlight.setState({ preview });
    return () => useSpotlight.setState({ preview: undefined });
  }, [preview]);
  return preview;
}
