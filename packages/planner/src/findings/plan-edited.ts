import { applyEdits, type Edit } from "../deployment/index.ts";
import { type Plan, plan } from "../engines/index.ts";
import { unlessInvalid } from "../engines/plan.ts";

/** Nothing where the edits take a value past an input limit. */
export function planEdited({ deployment }: Plan, edits: readonly Edit[]): Plan | undefined {
  return unlessInvalid(() => plan(applyEdits(deployment, edits)));
}
