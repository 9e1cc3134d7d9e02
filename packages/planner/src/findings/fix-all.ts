import type { Deployment, Edit } from "../deployment/index.ts";
import { mergeEdits } from "../engines/common/remedies/index.ts";
import type { Plan } from "../engines/index.ts";
import { plan } from "../engines/index.ts";
import { diagnose } from "./diagnose.ts";
import { applyFix } from "./find-fix.ts";
import type { Finding, Fix } from "./types.ts";

export interface FixedDeployment {
  deployment: Deployment;
  /** In the order in which they were applied. */
  fixes: Fix[];
  /** What they come to together. */
  edits: Edit[];
}

/** Applies the worst wanted finding's fix until none has one. It ends because a fix only ever brings lesser findings. */
export function fixAll(
  original: Deployment,
  isWanted: (finding: Finding & { fix: Fix }, plan: Plan) => boolean = () => true,
): FixedDeployment {
  const firstFix = (deployment: Deployment): Fix | undefined => {
    const planned = plan(deployment);
    return diagnose(planned).find(({ fix, ...finding }) => fix && isWanted({ ...finding, fix }, planned))?.fix;
  };
  const fixes: Fix[] = [];
  let deployment = original;
  for (let fix = firstFix(deployment); fix; fix = firstFix(deployment)) {
    fixes.push(fix);
    deployment = applyFix(deployment, fix);
  }
  return { deployment, fixes, edits: mergeEdits(fixes.flatMap(({ edits }) => edits)) };
}
