import { applyEdits, type Edit, InputError } from "../deployment/index.ts";
import { type Plan, plan } from "../engines/index.ts";

/** Nothing where the edits take a value past an input limit. */
export function planEdited({ deployment }: Plan, edits: readonly Edit[]): Plan | undefined {
  try {
    return plan(applyEdits(deployment, edits));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
