import type { Deployment, Edit } from "../deployment/index.ts";
import { plan } from "../engines/index.ts";
import { diagnose } from "./diagnose.ts";
import { applyFix } from "./find-fix.ts";
import { mergeEdits } from "./remedies/options.ts";
import type { Fix } from "./types.ts";

export interface FixedDeployment {
  deployment: Deployment;
  /** In the order in which they were applied. */
  fixes: Fix[];
  /** What they come to together. */
  edits: Edit[];
}

function firstFix(deployment: Deployment, ignored: readonly string[]): Fix | undefined {
  return diagnose(plan(deployment)).find(({ code, fix }) => fix && !ignored.includes(code))?.fix;
}

/** Applies the worst finding's fix until no finding has one. It ends because a fix only ever brings lesser findings. */
export function fixAll(original: Deployment, ignored: readonly string[] = []): FixedDeployment {
  const fixes: Fix[] = [];
  let deployment = original;
  for (let fix = firstFix(deployment, ignored); fix; fix = firstFix(deployment, ignored)) {
    fixes.push(fix);
    deployment = applyFix(deployment, fix);
  }
  return { deployment, fixes, edits: mergeEdits(fixes.flatMap(({ edits }) => edits)) };
}
