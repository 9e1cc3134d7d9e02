import type { Finding } from "@rungs/planner/findings";
import type { Assumed } from "../../store/assumed.ts";
import { nodesToShare } from "../../store/links.ts";
import { groupFindings } from "../../store/nodes.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";

/** What there is to say about the launch shown, beyond its plan. */
export interface SharedNode {
  assumed: Assumed;
  ofGroup: Finding[];
  /** How many of the text's other launches give a plan, and how many do not. */
  others: { planned: number; unplanned: number };
}

export function useSharedNode(): SharedNode {
  const source = useDocument(({ content, lastGood }) => lastGood ?? content.source);
  const { assumed = [], others = [] } = nodesToShare(source);
  const unplanned = understand(source).launches.length - others.length - 1;
  return { assumed, ofGroup: groupFindings(source), others: { planned: others.length, unplanned } };
}
