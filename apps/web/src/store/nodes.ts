import type { Plan } from "@rungs/planner/engines";
import { diagnoseGroup, type Finding, type Verdict, verdict } from "@rungs/planner/findings";
import type { Source } from "./document.ts";
import { findingsWithGroup } from "./findings-of.ts";
import { PLANS_KEPT, planLaunch, type Understanding, understand } from "./understand.ts";

/** One launch of the text. */
export interface Node extends Omit<Understanding, "launches"> {
  index: number;
  name: string;
  isShown: boolean;
}

export interface Standing extends Pick<Node, "index" | "name" | "isShown"> {
  status: Verdict["status"] | "unknown";
  headline: string;
}

const WORST_FIRST: Standing["status"][] = ["fails", "crashes", "degraded", "unknown", "healthy"];
const NO_FINDINGS: Finding[] = [];

const nodes = new WeakMap<Source, Node[]>();
const standings = new WeakMap<Source, Standing[]>();
const diagnosed = new WeakMap<Plan, { plans: Plan[]; findings: Finding[] }>();

export function nodesOf(source: Source): Node[] {
  const shown = understand(source);
  // A text that waits for its parser has no launches yet, and must not be remembered so.
  if (shown.launch === undefined) return [];
  const all =
    nodes.get(source) ??
    shown.launches.map((launch, index) => ({
      ...(launch === shown.launch ? shown : planLaunch(source, launch)),
      index,
      name: launch.label ? `${index + 1}. ${launch.label}` : `Launch ${index + 1}`,
      isShown: launch === shown.launch,
    }));
  nodes.set(source, all);
  return all;
}

/** The nodes of a launch's data-parallel group, itself among them. None where it stands alone. */
export function groupOf(source: Source, launch = understand(source).launch): Node[] {
  return launch?.group === undefined ? [] : nodesOf(source).filter((node) => node.launch?.group === launch.group);
}

/** What is wrong between the nodes of a launch's group. */
export function groupFindings(source: Source, launch = understand(source).launch): Finding[] {
  const plans = groupOf(source, launch).flatMap(({ plan }) => plan ?? []);
  const [first] = plans;
  if (first === undefined) return NO_FINDINGS;
  const known = diagnosed.get(first);
  if (known?.plans.length === plans.length && known.plans.every((plan, index) => plan === plans[index]))
    return known.findings;
  const findings = diagnoseGroup(plans);
  diagnosed.set(first, { plans, findings });
  return findings;
}

function standingOf(source: Source, { index, name, isShown, plan, launch, remarks, questions }: Node): Standing {
  const { status, headline } = plan
    ? verdict(plan, findingsWithGroup(plan, groupFindings(source, launch)))
    : {
        status: launch?.imported.rejected ? ("fails" as const) : ("unknown" as const),
        headline: (remarks.find(({ severity }) => severity === "error") ?? questions[0])?.text ?? "",
      };
  return { index, name, isShown, status, headline };
}

/** How each launch fares, in a text of several. Past what can be kept between keystrokes, none is judged. */
export function standingsOf(source: Source): Standing[] {
  const { length } = understand(source).launches;
  if (length < 2 || length >= PLANS_KEPT) return [];
  const all = standings.get(source) ?? nodesOf(source).map((node) => standingOf(source, node));
  standings.set(source, all);
  return all;
}

/** The launch that fares worst, where it fares worse than the one shown. */
export function worseNode(source: Source): Standing | undefined {
  const rank = ({ status, isShown }: Standing): number => 2 * WORST_FIRST.indexOf(status) + (isShown ? 0 : 1);
  const [worst] = standingsOf(source).toSorted((one, other) => rank(one) - rank(other));
  return worst?.isShown ? undefined : worst;
}
