import { shareable } from "@rungs/planner/link";
import { findTrafficSource } from "@rungs/planner/traffic";
import { namesOf } from "../../store/assumed.ts";
import type { PanelProps } from "../../store/panel-props.ts";

/** What outlasts a new command, and so may have nothing to do with the one that is shared. */
export type Companions = Pick<PanelProps, "baseline" | "traffic">;

export function nameCompanions({ baseline, traffic }: Companions): { id: keyof Companions; name: string }[] {
  const names = baseline && namesOf(shareable(baseline.deployment), []);
  const source = traffic && (findTrafficSource(traffic.source)?.label ?? traffic.source);
  return [
    ...(names ? [{ id: "baseline" as const, name: `Baseline: ${names.model}, ${names.place}` }] : []),
    ...(source ? [{ id: "traffic" as const, name: `Traffic: ${source}` }] : []),
  ];
}
