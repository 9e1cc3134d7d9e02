import type { Report } from "@rungs/formats/check";
import type { Deployment } from "@rungs/planner/deployment";
import type { Assumed } from "../../store/assumed.ts";
import { nodesToShare, sharedSource } from "../../store/links.ts";
import type { Standing } from "../../store/nodes.ts";
import { standingsOf } from "../../store/nodes.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";

/** What there is to say about the launch shown, beyond its plan. */
export interface SharedNode extends Pick<Report, "findings" | "verdict"> {
  assumed: Assumed;
  deployment?: Deployment;
  model_name: string | null;
  /** How each launch of a text with several fares. */
  standings: Standing[];
  /** How many of the text's other launches give a plan, and how many do not. */
  others: { planned: number; unplanned: number };
}

export function useSharedNode(): SharedNode {
  const source = useDocument((page) => sharedSource(page) ?? page.content.source);
  const { assumed = [], others = [] } = nodesToShare(source);
  const { checked, findings, verdict, deployment, launch } = understand(source);
  const unplanned = (checked?.launches.length ?? 1) - others.length - 1;
  const model_name = launch?.imported.model_name ?? null;
  return {
    assumed,
    findings,
    verdict,
    deployment,
    model_name,
    standings: standingsOf(source),
    others: { planned: others.length, unplanned },
  };
}
