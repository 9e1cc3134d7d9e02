import { isJsonObject, isOptionPath, type Json, OPTIONS, type ValueType } from "@rungs/planner/deployment";
import type { Text } from "../text/text.ts";
import { isUnknown, isUnreadable, NUMBER_PLACEHOLDER, show, unknownFrom } from "../text/unknown.ts";
import { flagOf } from "./grammar.ts";
import { jsonFault, jsonValue, parseJsonText } from "./json-text.ts";
import { readInteger, readSuffixedInteger } from "./numbers.ts";
import { Rejection, strayCharacter } from "./report.ts";
import type { Entry } from "./scan.ts";

const TAKES_SUFFIX = /^max_(?:model_len|num_(?:batched|scheduled)_tokens)$|_bytes$/;
const TAKES_JSON = /^(?!generation_config$).*_(?:config|kwargs)$|^(?:hf_overrides|limit_mm_per_prompt)$/;

/** An empty value, or `None`, is as none. */
const MAY_BE_NONE = /^(?:speculative|kv_transfer|kv_events|ec_transfer)_config$/;
const DATA_TYPES = ["auto", "half", "float16", "bfloat16", "float", "float32"];

export function typeOf(path: string): ValueType | undefined {
  return isOptionPath(path) ? OPTIONS[path].type : undefined;
}

export function takesJson(name: string): boolean {
  return TAKES_JSON.test(name);
}

function readJson(entry: Entry, text: Text): Json {
  const { name } = entry;
  if (MAY_BE_NONE.test(name) && /^(?:None)?$/.test(text.value)) return null;
  // Only the compilation config may hold numbers such as `1k`.
  const parsed = parseJsonText(text, name === "compilation_config");
  entry.json = parsed;
  const value = "tree" in parsed ? jsonValue(parsed.tree, text.value) : undefined;
  if (isJsonObject(value)) return value;
  if (isUnreadable(text.value) || NUMBER_PLACEHOLDER.test(text.value)) return unknownFrom([text.value]);
  if ("tree" in parsed) throw new Rejection(`${flagOf(name)} must be a JSON object, in braces.`);
  const cause = strayCharacter(text.value.trim()) || ` ${jsonFault(text.value, parsed.errorOffset)}`;
  throw new Rejection(`${flagOf(name)} is not valid JSON.${cause}`, "invalid-json");
}

function readWholeNumber(name: string, written: string): number {
  if (name === "max_model_len" && written.trim().toLowerCase() === "auto") return -1;
  const value = TAKES_SUFFIX.test(name) ? readSuffixedInteger(written) : readInteger(written);
  if (value !== undefined) return value;
  const advice =
    (/^\d(?:\.\d+)?e\+\d\d$/.test(written) &&
      " Helm writes a number of a million or more in this way. Put it in quotes.") ||
    (typeOf(name)?.kind === "sizes" && " Separate the sizes with spaces, and put the model before them.") ||
    (/^\d+\.\d+[KMGT]$/.test(written) && " A capital suffix takes no decimals.") ||
    strayCharacter(written);
  throw new Rejection(
    `${flagOf(name)} takes a whole number, not "${show(written, typeOf(name)?.kind !== "sizes" || written.length < 6)}".${advice}`,
  );
}

function readOne(name: string, text: Text): Json {
  const written = text.value;
  const type = typeOf(name);
  if (isUnreadable(written) || (type && NUMBER_PLACEHOLDER.test(written))) return unknownFrom([written]);
  if (name === "dtype" && !DATA_TYPES.includes(written))
    throw new Rejection(`--dtype must be one of ${DATA_TYPES.join(", ")}, not "${show(written, true)}".`);
  if (type?.kind === "integer" || type?.kind === "sizes") {
    const value = readWholeNumber(name, written);
    if (name !== "optimization_level" || type.schema.safeParse(value).success) return value;
    throw new Rejection(`The optimisation level must be 0, 1, 2 or 3, not ${value}.`);
  }
  if (type?.kind === "choice" && !type.choices?.includes(written)) {
    throw new Rejection(`${flagOf(name)} must be ${type.expected}, not "${show(written, true)}".`);
  }
  if (type && type.kind !== "opaque") return written;
  const number = TAKES_SUFFIX.test(name) ? readSuffixedInteger(written) : readInteger(written);
  return number ?? (/^-?\d*\.\d+$/.test(written) ? Number(written) : written);
}

function readDotted(entry: Entry, text: Text): Json {
  if (entry.appends) return text.value.split(",");
  entry.json = parseJsonText(text, false);
  if ("tree" in entry.json) return jsonValue(entry.json.tree, text.value);
  return readSuffixedInteger(text.value) ?? text.value;
}

/** The value of one use of an option. What cannot be known comes out as an unknown string. */
export function readEntry(entry: Entry): Json {
  const { name, arity, keys, values } = entry;
  const [first] = values;
  if (arity === "flag" || arity === "boolean") {
    if (first)
      throw new Rejection(
        `${flagOf(name)} takes no value. Give it alone to turn it on${arity === "boolean" ? `, or ${flagOf(`no_${name}`)} to turn it off` : ""}.`,
      );
    return !entry.negated;
  }
  if (!first && arity === "optional") return true;
  if (!first) throw new Rejection(`${[flagOf(name), ...keys].join(".")} needs a value.`);
  if (keys.length > 0) {
    if (typeOf(name) && !takesJson(name)) throw new Rejection(`${flagOf(name)} takes no dotted keys.`);
    return readDotted(entry, first);
  }
  if (takesJson(name)) return readJson(entry, first);
  return arity === "many" ? values.map((text) => readOne(name, text)) : readOne(name, first);
}

export function holdsUnknown(value: Json | undefined): boolean {
  if (typeof value === "string") return isUnknown(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown);
}
