import type { StartedPlan } from "@rungs/planner/engines";
import type { Finding } from "@rungs/planner/findings";
import { useEffect } from "react";
import { create } from "zustand";

/** What the operator is pointing at. Panels share it, and it is never saved, shared or undone. */
interface Spotlight {
  /** The batch under the pointer or the keyboard, on the current axis. */
  batch?: number;
  /** Lights up its batches on the chart and its options in the command. */
  finding?: Finding;
  /** A proposed ladder, drawn over the present one. */
  preview?: StartedPlan;
}

export const useSpotlight = create<Spotlight>(() => ({}));

/** Has the charts draw this plan over the present one, for as long as the caller is on the page. */
export function useShownPreview(preview: StartedPlan | undefined): void {
  useEffect(() => {
    if (!preview) return;
    useSpotlight.setState({ preview });
    return () => useSpotlight.setState({ preview: undefined });
  }, [preview]);
}
