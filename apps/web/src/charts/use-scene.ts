import { useMemo } from "react";
import type { PanelProps } from "../store/panel-props.ts";
import { type Scene, sceneOf } from "./series/scene.ts";

/** Stays the same while other parts of the view change, so a new tab or step draws no chart again. */
export function useScene({ plan, baseline, view: { axis, scale } }: PanelProps): Scene {
  return useMemo(() => sceneOf(plan, baseline, { axis, scale }), [plan, baseline, axis, scale]);
}
