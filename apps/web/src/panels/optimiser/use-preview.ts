import { applyEdits, type Deployment, type Edit } from "@rungs/planner/deployment";
import { plan } from "@rungs/planner/engines";
import { useEffect } from "react";
import { useSpotlight } from "../../store/spotlight.ts";

/** Draws the edited deployment over the ladder chart for as long as there are edits and the caller is on the page. */
export function usePreview(deployment: Deployment, edits: readonly Edit[] | undefined): void {
  useEffect(() => {
    const proposed = edits && plan(applyEdits(deployment, edits));
    if (!proposed?.starts) return;
    useSpotlight.setState({ preview: proposed });
    return () => useSpotlight.setState({ preview: undefined });
  }, [deployment, edits]);
}
