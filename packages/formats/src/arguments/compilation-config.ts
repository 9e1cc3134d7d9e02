import { isJsonObject, type Json, type JsonObject } from "@rungs/planner/deployment";
import { show } from "../text/unknown.ts";
import { droppedAfter, type Grammar, isBefore, type KeyKind } from "./grammar.ts";
import { readInteger } from "./numbers.ts";
import { Rejection, type Remark } from "./report.ts";
import { holdsUnknown, typeOf } from "./values.ts";

const COMPILE_MODES = ["NONE", "STOCK_TORCH_COMPILE", "DYNAMO_TRACE_ONCE", "VLLM_COMPILE"];
const NUMBERED_GRAPH_MODES = ["NONE", "PIECEWISE", "FULL"];

function asInteger(value: Json): number | undefined {
  if (typeof value === "string") return readInteger(value.replace(/\.0+$/, ""));
  return typeof value === "number" && Number.isInteger(value) ? value : undefined;
}

function asBoolean(value: Json): boolean | undefined {
  const written = typeof value === "object" ? "" : String(value);
  if (/^(?:true|t|yes|y|on|1)$/i.test(written)) return true;
  return /^(?:false|f|no|n|off|0)$/i.test(written) ? false : undefined;
}

/** The value as the typed config holds it, or undefined if it is refused. Our own limits are the planner's to check. */
function convert(path: string, kind: KeyKind | undefined, value: Json): Json | undefined {
  const type = typeOf(path);
  const upper = typeof value === "string" ? value.toUpperCase() : undefined;
  if (path === "compilation_config.mode") {
    const mode = upper === undefined ? asInteger(value) : COMPILE_MODES.indexOf(upper);
    return mode !== undefined && mode in COMPILE_MODES ? mode : undefined;
  }
  switch (type?.kind ?? kind) {
    case "choice":
      return typeof value === "number"
        ? NUMBERED_GRAPH_MODES[value]
        : type?.choices?.find((choice) => choice === upper);
    case "integer":
      return asInteger(value);
    case "boolean":
      return asBoolean(value);
    case "sizes": {
      if (path.endsWith(".compile_sizes")) return Array.isArray(value) ? value : undefined;
      const sizes = Array.isArray(value) ? value.map(asInteger) : undefined;
      return sizes?.every((size) => size !== undefined) ? sizes : undefined;
    }
    default:
      return type && !type.schema.safeParse(value).success ? undefined : value;
  }
}

function expectation(path: string, kind: KeyKind | undefined): string {
  const type = typeOf(path);
  if (type?.kind === "sizes") return "a list of whole numbers in brackets";
  return type?.expected ?? (kind === "boolean" ? "true or false" : "a whole number");
}

/** Unlike the other JSON options, this one is typed: text becomes numbers and booleans, and unknown keys are refused. */
export function typeCompilationConfig(
  config: JsonObject,
  grammar: Grammar,
  report: (severity: Remark["severity"], text: string, path: string) => void,
  parent = "compilation_config",
): JsonObject {
  const typed = Object.entries(config).flatMap(([key, value]): [string, Json][] => {
    const path = `${parent}.${key}`;
    const kind = grammar.keys.get(path);
    if (!kind && !isBefore(grammar, 13)) {
      const last = droppedAfter(path, grammar);
      const dropped = last ? ` It was dropped after ${last}: remove it.` : "";
      if (grammar.listed)
        report("error", `vLLM ${grammar.listed} has no key "${showKey(key)}" in ${parent}.${dropped}`, path);
      else
        report(
          "note",
          `"${showKey(key)}" is not a key of ${parent} that Rungs knows. vLLM refuses keys that it lacks.`,
          path,
        );
    }
    if (value === null && typeOf(path)) return [];
    if (key === "pass_config" && isJsonObject(value))
      return [[key, typeCompilationConfig(value, grammar, report, path)]];
    const converted = value === null || holdsUnknown(value) ? value : convert(path, kind, value);
    if (converted !== undefined) return [[key, converted]];
    throw new Rejection(
      `${path} must be ${expectation(path, kind)}, not ${typeof value === "string" ? `"${show(value, true)}"` : show(JSON.stringify(value))}.`,
    );
  });
  return Object.fromEntries(typed);
}

/** A key is shown where it has the shape of an option's name. */
function showKey(key: string): string {
  return show(`--${key}`).replace(/^--/, "");
}
