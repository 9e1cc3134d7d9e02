import type { Plan } from "@rungs/planner/engines";
import { diagnose, type Finding, SEVERITY_RANK } from "@rungs/planner/findings";

const diagnosed = new WeakMap<Plan, Finding[]>();

/** One diagnosis for the verdict, the list and the editor. Each asks inside its own error boundary. */
export function findingsOf(plan: Plan): Finding[] {
  const findings = diagnosed.get(plan) ?? diagnose(plan);
  diagnosed.set(plan, findings);
  return findings;
}

/** With the findings about the plan's group of nodes among them, still the worst first. */
export function findingsWithGroup(plan: Plan, ofGroup: Finding[] = []): Finding[] {
  return [...findingsOf(plan), ...ofGroup].sort(
    (one, other) => SEVERITY_RANK[one.severity] - SEVERITY_RANK[other.severity],
  );
}
