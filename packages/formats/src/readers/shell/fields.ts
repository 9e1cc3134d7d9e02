import type { Span } from "../../text/span.ts";
import { isUnknown } from "../../text/unknown.ts";
import type { Shell } from "./state.ts";

export const BLANKS = " \t\n";

/** The characters at which the shell splits words. */
export function separatorsOf({ variables }: Shell): string {
  return variables.get("IFS")?.values[0]?.text.value ?? BLANKS;
}

/** Undefined where the separators are unknown, or would leave an empty field. */
export function fieldsOf(value: string, separators: string): Span[] | undefined {
  if (isUnknown(separators)) return undefined;
  const escaped = separators.replace(/[\\\]^-]/g, "\\$&");
  const fields = Array.from(value.matchAll(new RegExp(`[^${escaped}]+`, "g")), ({ 0: field, index }) => ({
    from: index,
    to: index + field.length,
  }));
  if (separators === BLANKS) return fields;
  const gaps = [...fields, { from: value.length }].map(({ from }, index) =>
    value.slice(fields[index - 1]?.to ?? 0, from).replace(/\s/g, ""),
  );
  return gaps.every(({ length }, index) => length <= Math.min(index, 1)) ? fields : undefined;
}
