import { applyEdits, type Edit, givenValue } from "@rungs/planner/deployment";
import { decodeReach, LADDER_PATHS, type Plan, topOf } from "@rungs/planner/engines";
import { type Finding, type Fix, harmsOf } from "@rungs/planner/findings";
import type { Candidates } from "../resolve/types.ts";
import { flagFor, possibleDeployments } from "./candidates.ts";
import { planIfValid } from "./planned.ts";
import type { Report } from "./types.ts";

const ENDS_EARLY =
  "The command ends before its last options, at a comment, a blank line or a lost backslash. Mend that first.";
const OPTIONS_UNREAD =
  "The server gets options that this text does not show, and they may change the fix. Put the config file beside it, or pass them as --set OPTION=VALUE.";

/** A ladder that the operator wrote may grow by this factor on account of a limit that they did not. */
const MOST_GROWTH = 2;

/** Why nothing may be written into a launch with nobody watching. `isAnswered`: the operator gave values beside it. */
export function doubtAboutText({ launch }: Report, isAnswered: boolean): string | undefined {
  const { problems = [] } = launch.imported;
  if (problems.includes("command-ends-early")) return ENDS_EARLY;
  return problems.includes("options-unread") && !isAnswered ? OPTIONS_UNREAD : undefined;
}

function reachOf(plan: Plan | undefined): number {
  return (plan?.starts && decodeReach(plan).full.largest) || 0;
}

function overridesChoice(before: Plan, edits: readonly Edit[]): string | undefined {
  const after = planIfValid(applyEdits(before.deployment, edits));
  const isGiven = (path: string): boolean => givenValue(before.deployment, path) !== undefined;
  const isChosen = before.starts && topOf(before) > 0 && LADDER_PATHS.some(isGiven) && !isGiven("max_num_seqs");
  if (!isChosen || topOf(after) <= MOST_GROWTH * topOf(before)) return undefined;
  return `It would take your ladder from ${topOf(before)} to ${topOf(after)} tokens, only to reach the default of ${before.facts.max_num_seqs} requests. Give the command the --max-num-seqs that you need.`;
}

/** Why an edit may not be made with nobody watching: it must be right for all that this deployment may be. */
export function doubtAboutEdits(edits: readonly Edit[], shown: Plan, candidates: Candidates): string | undefined {
  const edited = (plan: Plan): Plan | undefined => planIfValid(applyEdits(plan.deployment, edits));
  const fixed = edited(shown);
  const accepted = fixed?.starts ? harmsOf(fixed) : [];
  for (const deployment of possibleDeployments(shown.deployment, candidates).slice(1)) {
    const before = planIfValid(deployment);
    if (!before?.starts) continue;
    const after = edited(before);
    const known = [...accepted, ...harmsOf(before)];
    const isWorse =
      !after?.starts ||
      harmsOf(after).some((code) => !known.includes(code)) ||
      reachOf(after) < Math.min(reachOf(before), reachOf(fixed));
    if (!isWorse) continue;
    const field = deployment.device === shown.deployment.device ? "model" : "device";
    const other = field === "device" ? `on ${deployment.device}` : "for another kind of model";
    return `That would make things worse ${other}, which this may be. Pass ${flagFor(field)}.`;
  }
  return undefined;
}

export function doubtAboutFix(
  { rests_on, fix }: Finding & { fix: Fix },
  shown: Plan,
  candidates: Candidates,
): string | undefined {
  if (rests_on)
    return `The failure is not certain: it rests on what is assumed of the ${rests_on}. Settle that, or make the change yourself.`;
  return doubtAboutEdits(fix.edits, shown, candidates) ?? overridesChoice(shown, fix.edits);
}
