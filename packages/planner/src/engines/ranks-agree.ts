import { describeLadder, sameLadder } from "./common/ladder-edits.ts";
import type { Severity, Symptom } from "./core/finding.ts";
import type { Plan } from "./core/types.ts";

/** Compares the nodes of one data-parallel group. Few engines check this themselves. */
export function checkRanksAgree(plans: readonly Plan[]): (Symptom & { severity: Severity }) | undefined {
  const started = plans.filter((plan) => plan.starts);
  const [first, ...rest] = started.map(({ ladder_raw, ladder, prefill_sizes, decode_request_sizes }) => ({
    ladder: ladder_raw ?? ladder,
    prefill_sizes,
    decode_request_sizes,
  }));
  const other = first && rest.find((node) => !sameLadder(node, first));
  if (!first || !other) return undefined;
  const describe = (node: typeof first): string => (node.ladder.length === 0 ? "no sizes" : describeLadder(node));
  const isChecked = started.some(({ facts }) => facts.ranks_compare_ladders);
  const consequence = isChecked
    ? "The engine compares the ranks' lists at start-up, and stops."
    : "Nothing checks this. Where ranks step together, one can be sent to a size that it never captured.";
  return {
    code: "ladder-mismatch",
    severity: isChecked ? "error" : "warning",
    message: `The nodes of one data-parallel group have different ladders: one has ${describe(first)} and another ${describe(other)}. ${consequence}`,
    certainty: "source",
  };
}
