import type { Report } from "@rungs/formats/check";
import type { Assumed } from "../../store/assumed.ts";
import { nodesToShare } from "../../store/links.ts";
import { useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";

/** What there is to say about the launch shown, beyond its plan. */
export interface SharedNode extends Pick<Report, "findings" | "verdict"> {
  assumed: Assumed;
  /** How many of the text's other launches give a plan, and how many do not. */
  others: { planned: number; unplanned: number };
}

export function useSharedNode(): SharedNode {
  const source = useDocument(({ content, lastGood }) => lastGood ?? content.source);
  const { assumed = [], others = [] } = nodesToShare(source);
  const { checked, findings, verdict } = understand(source);
  const unplanned = (checked?.launches.length ?? 1) - others.length - 1;
  return { assumed, findings, verdict, others: { planned: others.length, unplanned } };
}
