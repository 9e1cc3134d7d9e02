import { type Json, withoutValueAt, withValueAt } from "./json.ts";
import { locate } from "./options/table.ts";
import type { Settings } from "./schema.ts";

/** Sets one option, or removes it where `value` is null. The form, the chart, fixes and the optimiser all edit so. */
export interface Edit {
  /** An option path, or the path of a whole JSON option such as `speculative_config`. */
  path: string;
  value: Json;
}

function applyEdit<Target extends Settings>(target: Target, { path, value }: Edit): Target {
  const { part, keys } = locate(path);
  if (value === null) return { ...target, [part]: withoutValueAt(target[part], keys) };
  return { ...target, [part]: withValueAt(target[part], keys, part === "env" ? String(value) : value) };
}

export function applyEdits<Target extends Settings>(target: Target, edits: readonly Edit[]): Target {
  return edits.reduce(applyEdit, target);
}
