import type { Deployment } from "@rungs/planner/deployment";
import { unlessInvalid } from "@rungs/planner/deployment";
import { type Plan, plan } from "@rungs/planner/engines";
import { diagnose, diagnoseGroup, type Finding, surveyFindings } from "@rungs/planner/findings";

/** Enough for the nodes of one text and their candidates, so that a keystroke plans only the node that it changes. */
const PLANS_KEPT = 256;
const latestPlans = new Map<string, Plan>();

/** The same object for the same deployment, so a keystroke in a comment or a port number draws no panel again. */
export function planOf(deployment: Deployment): Plan {
  const key = JSON.stringify(deployment);
  const planned = latestPlans.get(key) ?? plan(deployment);
  latestPlans.delete(key);
  latestPlans.set(key, planned);
  const [oldest = key] = latestPlans.keys();
  if (latestPlans.size > PLANS_KEPT) latestPlans.delete(oldest);
  return planned;
}

/** Nothing where the planner refuses a value. */
export function planIfValid(deployment: Deployment): Plan | undefined {
  return unlessInvalid(() => planOf(deployment));
}

export type Diagnoser = (plan: Plan) => Finding[];

function remembering(find: Diagnoser): Diagnoser {
  const found = new WeakMap<Plan, Finding[]>();
  return (planned) => {
    const findings = found.get(planned) ?? find(planned);
    found.set(planned, findings);
    return findings;
  };
}

export const findingsWithFixes: Diagnoser = remembering(diagnose);
/** The search for fixes takes most of the time, and a plan that is only compared needs none. */
export const findingsWithoutFixes: Diagnoser = remembering(surveyFindings);

const groupsByFirstNode = new WeakMap<Plan, { plans: Plan[]; findings: Finding[] }>();

export function findingsOfGroup(plans: Plan[]): Finding[] {
  const [first] = plans;
  if (first === undefined || plans.length === 1) return [];
  const known = groupsByFirstNode.get(first);
  if (known?.plans.length === plans.length && known.plans.every((each, index) => each === plans[index]))
    return known.findings;
  const findings = diagnoseGroup(plans);
  groupsByFirstNode.set(first, { plans, findings });
  return findings;
}
