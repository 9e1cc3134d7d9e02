import type { Json } from "@rungs/planner/deployment";
import { MOST_ITEMS } from "../../text/limits.ts";

// Python's operators and built-ins on known values. Undefined is a result that we do not work out.

const ARITHMETIC = new Map<string, (left: number, right: number) => number | boolean>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
  ["//", (left, right) => Math.floor(left / right)],
  ["%", (left, right) => left - right * Math.floor(left / right)],
  ["**", (left, right) => left ** right],
  ["<<", (left, right) => left * 2 ** right],
  ["<", (left, right) => left < right],
  ["<=", (left, right) => left <= right],
  [">", (left, right) => left > right],
  [">=", (left, right) => left >= right],
]);

export function isTrue(value: Json): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

export function toText(value: Json): string | undefined {
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "object" ? undefined : String(value);
}

export function operate(operator: string, left: Json, right: Json): Json | undefined {
  if (operator === "==" || operator === "is") return JSON.stringify(left) === JSON.stringify(right);
  if (operator === "!=" || operator === "is not") return JSON.stringify(left) !== JSON.stringify(right);
  if (typeof left === "number" && typeof right === "number") {
    const result = ARITHMETIC.get(operator)?.(left, right);
    return typeof result === "number" && !Number.isFinite(result) ? undefined : result;
  }
  if (operator !== "+") return undefined;
  if (typeof left === "string" && typeof right === "string") return left + right;
  return Array.isArray(left) && Array.isArray(right) ? left.concat(right) : undefined;
}

function numbersIn(values: Json[]): number[] | undefined {
  const all = values.flat();
  return all.every((value) => typeof value === "number") ? all : undefined;
}

function range(values: Json[]): number[] | undefined {
  const bounds = numbersIn(values);
  if (!bounds) return undefined;
  const [from = 0, to = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  const length = Math.max(Math.ceil((to - from) / step), 0);
  return length <= MOST_ITEMS ? Array.from({ length }, (_, index) => from + index * step) : undefined;
}

function ascending(values: Json[]): number[] | undefined {
  return numbersIn(values)?.sort((one, other) => one - other);
}

function toInteger([value]: Json[]): number | undefined {
  if (typeof value === "number") return Math.trunc(value);
  return typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : undefined;
}

type BuiltIn = (values: Json[]) => Json | undefined;

const asList: BuiltIn = ([first]) => (Array.isArray(first) ? first : undefined);
const asPath: BuiltIn = (values) => (values.every((value) => typeof value === "string") ? values.join("/") : undefined);

export const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries<BuiltIn>({
    int: toInteger,
    str: ([first = null]) => toText(first),
    bool: ([first = null]) => isTrue(first),
    list: asList,
    tuple: asList,
    set: (values) => ascending(values)?.filter((number, index, all) => number !== all[index - 1]),
    len: ([first]) => (Array.isArray(first) ? first.length : undefined),
    range,
    sorted: ascending,
    min: (values) => ascending(values)?.at(0),
    max: (values) => ascending(values)?.at(-1),
    "os.path.join": asPath,
    "os.path.expanduser": asPath,
    "pathlib.Path": asPath,
    Path: asPath,
  }),
);
