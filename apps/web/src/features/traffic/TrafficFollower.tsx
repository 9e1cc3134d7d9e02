import type { PanelProps } from "../../store/panel-props.ts";
import { useSteps } from "./use-steps.ts";

/** Draws nothing. It keeps the traffic in step with the deployment while the traffic tab is closed. */
export function TrafficFollower(props: PanelProps): null {
  useSteps(props);
  return null;
}
