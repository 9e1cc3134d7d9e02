import {
  formatSizes,
  givenValue,
  type Json,
  knownFact,
  OPTIONS,
  type OptionPath,
  type Settings,
} from "@rungs/planner/deployment";
import type { Plan } from "@rungs/planner/engines";
import { textOfValue } from "./option-text.ts";

/** Only text, so that a field is drawn again only when what it shows has changed. */
export interface FieldState {
  path: OptionPath;
  given: string;
  /** The value in force, where it is a default or differs from what was given. */
  effective?: string;
  /** The rule that set it, and that rule's sentence. A plain default has none. */
  rule?: string;
  reason?: string;
  error?: string;
}

/** Options that can also be passed as a flag. The field edits whichever the operator used. */
export const FLAG_FORMS: Partial<Record<OptionPath, OptionPath>> = {
  "compilation_config.cudagraph_capture_sizes": "cudagraph_capture_sizes",
  "compilation_config.max_cudagraph_capture_size": "max_cudagraph_capture_size",
  "speculative_config.method": "spec_method",
  "speculative_config.num_speculative_tokens": "spec_tokens",
  "speculative_config.model": "spec_model",
};

export function pathInUse(settings: Settings, path: OptionPath): OptionPath {
  const flag = FLAG_FORMS[path];
  return flag && givenValue(settings, flag) !== undefined && givenValue(settings, path) === undefined ? flag : path;
}

/** With "(default)" after it, a longer one is cut off in half of the form's width. */
const LONGEST_NARROW_CHOICE = 14;

export function isWide(option: OptionPath): boolean {
  const { kind, choices = [] } = OPTIONS[option].type;
  if (kind === "choice") return choices.some(({ length }) => length > LONGEST_NARROW_CHOICE);
  return kind === "sizes" || kind === "names" || kind === "opaque";
}

function describe(value: Json): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (!Array.isArray(value)) return textOfValue(value);
  if (value.length === 0) return "none";
  return value.every((size) => typeof size === "number") ? formatSizes(value, 12) : textOfValue(value);
}

export function fieldState(option: OptionPath, settings: Settings, plan: Plan | undefined): FieldState {
  const path = pathInUse(settings, option);
  const given = textOfValue(givenValue(settings, path));
  const inForce = plan?.effective[option];
  // A plan of the text as it was before says nothing about a value that has changed since.
  const isCurrent = plan !== undefined && textOfValue(givenValue(plan.deployment, path)) === given;
  if (!isCurrent || inForce === undefined || inForce.value === null || textOfValue(inForce.value) === given) {
    return { path, given };
  }
  if (given === "" && inForce.rule === "default") return { path, given, effective: describe(inForce.value) };
  if (inForce.rule === "model" && knownFact(plan.deployment.model, "max_position_embeddings") === undefined)
    return { path, given, effective: describe(inForce.value), rule: "estimate" };
  const reason = plan.trace.findLast((entry) => entry.rule === inForce.rule)?.summary;
  return { path, given, effective: describe(inForce.value), rule: inForce.rule, reason };
}
