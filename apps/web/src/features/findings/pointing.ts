import type { Finding } from "@rungs/planner/findings";
import type { DOMAttributes } from "react";
import { useSpotlight } from "../../store/spotlight.ts";

/** Handlers that light a finding up on the chart and in the command, by pointer or by keyboard. */
export function pointingAt(finding: Finding): DOMAttributes<HTMLElement> {
  const light = (): void => useSpotlight.setState({ finding });
  const dim = (): void => useSpotlight.setState({ finding: undefined });
  return { onPointerEnter: light, onPointerLeave: dim, onFocus: light, onBlur: dim };
}
