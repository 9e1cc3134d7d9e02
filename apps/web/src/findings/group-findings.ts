import { diagnoseGroup, type Finding } from "@rungs/planner/findings";
import type { Source } from "../store/document.ts";
import { planLaunch, understand } from "../store/understand.ts";

const diagnosed = new WeakMap<Source, Finding[]>();

/** Where the launch shown is one node of a data-parallel group: what is wrong between its nodes. */
export function groupFindings(source: Source): Finding[] {
  const { launches, launch } = understand(source);
  if (launch?.group === undefined) return [];
  const nodes = launches.filter(({ group }) => group === launch.group);
  const findings = diagnosed.get(source) ?? diagnoseGroup(nodes.flatMap((node) => planLaunch(source, node).plan ?? []));
  diagnosed.set(source, findings);
  return findings;
}
