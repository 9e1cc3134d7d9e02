import { type Report, type ReportedVerdict, reportsOf, STATUS_ORDER } from "@rungs/formats/check";
import type { Source } from "./document.ts";
import { understand } from "./understand.ts";

/** How one launch of the text fares. */
export interface Standing extends Pick<ReportedVerdict, "status" | "headline"> {
  index: number;
  name: string;
  isShown: boolean;
}

/** Past this many launches a keystroke judges only the one shown. */
const MOST_JUDGED = 47;

export function launchNames(source: Source): string[] {
  const { launches = [] } = understand(source).checked ?? {};
  return launches.map(({ label }, index) => (label ? `${index + 1}. ${label}` : `Launch ${index + 1}`));
}

export function allReports(source: Source): Report[] {
  const { checked } = understand(source);
  return checked ? reportsOf(checked) : [];
}

/** Empty for a text of one launch. */
export function standingsOf(source: Source): Standing[] {
  const { checked, index: shown } = understand(source);
  if (!checked || checked.launches.length < 2 || checked.launches.length > MOST_JUDGED) return [];
  return launchNames(source).map((name, index) => {
    const { plan, verdict } = checked.reportOf(index);
    const headline = plan ? verdict.headline : (verdict.figures[0] ?? verdict.headline);
    return { index, name, isShown: index === shown, status: verdict.status, headline };
  });
}

/** The launch that fares worst, where it fares worse than the one shown. */
export function worseNode(source: Source): Standing | undefined {
  const rank = ({ status, isShown }: Standing): number => 2 * STATUS_ORDER.indexOf(status) + (isShown ? 0 : 1);
  const [worst] = standingsOf(source).toSorted((one, other) => rank(one) - rank(other));
  return worst?.isShown ? undefined : worst;
}
