import { formatSizes } from "../deployment/index.ts";
import type { Severity, Symptom } from "./core/finding.ts";
import type { Plan } from "./core/types.ts";

/** Compares the nodes of one data-parallel group. TorchAir checks this itself at start-up; other engines do not. */
export function checkRanksAgree(plans: readonly Plan[]): (Symptom & { severity: Severity }) | undefined {
  const started = plans.filter((plan) => plan.starts);
  const lists = started.map(({ ladder_raw, ladder }) => ladder_raw ?? ladder);
  const [first = []] = lists;
  const other = lists.find((list) => list.join() !== first.join());
  if (other === undefined) return undefined;
  const describe = (sizes: readonly number[]): string => (sizes.length === 0 ? "no sizes" : formatSizes(sizes));
  const isChecked = started.some(({ mode }) => mode === "TORCHAIR");
  const consequence = isChecked
    ? "TorchAir compares the ranks' lists at start-up, and stops."
    : "Nothing checks this. Where ranks step together, one can be sent to a size that it never captured.";
  return {
    code: "ladder-mismatch",
    severity: isChecked ? "error" : "warning",
    message: `The nodes of one data-parallel group have different ladders: one has ${describe(first)} and another ${describe(other)}. ${consequence}`,
    certainty: "source",
  };
}
