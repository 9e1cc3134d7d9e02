import { checkOption, InputError, type Json, OPTIONS, type OptionPath } from "@rungs/planner/deployment";

/** A value as a field shows it. Not given is the empty text. */
export function textOfValue(value: Json | undefined): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item !== "object"))
    return value.join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** "4,096", and the engine's own suffixes: 8k is 8,000 and 8K is 8,192. */
function parseInteger(text: string): Json {
  const [, digits, suffix] = /^(-?\d+(?:\.\d+)?)([kK])?$/.exec(text.replace(/[,_ ](?=\d{3}(?!\d))/g, "")) ?? [];
  if (digits === undefined) return jsonOrText(text);
  return suffix === undefined ? Number(digits) : Math.round(Number(digits) * (suffix === "k" ? 1000 : 1024));
}

function parse(path: OptionPath, text: string): Json {
  switch (OPTIONS[path].type.kind) {
    case "integer":
      return parseInteger(text);
    case "sizes":
    case "names":
      return (text.match(/[^\s,;，[\]]+/g) ?? []).map(jsonOrText);
    case "boolean":
    case "opaque":
      return jsonOrText(text);
    default:
      return text;
  }
}

/** What was typed, as the value of an edit: null removes the option. Throws an `InputError` to show at the field. */
export function valueOfText(path: OptionPath, text: string): Json {
  if (text.trim() === "") return null;
  const value = path === "max_model_len" && /^auto$/i.test(text.trim()) ? -1 : parse(path, text.trim());
  try {
    checkOption(path, value);
  } catch {
    throw new InputError(`Must be ${OPTIONS[path].type.expected}.`, { field: path });
  }
  return value;
}
