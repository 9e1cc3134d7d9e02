import { INPUT_LIMITS, type Json } from "@rungs/planner/deployment";

// Python's operators and built-ins on known values. Undefined is a result that we do not work out.

/** Longer than any ladder, so that the planner can name its own limit. */
const LONGEST_SEQUENCE = 4 * INPUT_LIMITS.rungs;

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

function range(bounds: number[]): number[] | undefined {
  const [from = 0, to = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  const length = Math.max(Math.ceil((to - from) / step), 0);
  return length <= LONGEST_SEQUENCE ? Array.from({ length }, (_, index) => from + index * step) : undefined;
}

export function callBuiltIn(name: string, values: Json[]): Json | undefined {
  const [first = null] = values;
  const numbers = numbersIn(values);
  const ascending = numbers?.toSorted((one, other) => one - other);
  switch (name) {
    case "int":
      if (typeof first === "number") return Math.trunc(first);
      return typeof first === "string" && /^\s*-?\d+\s*$/.test(first) ? Number(first) : undefined;
    case "str":
      return toText(first);
    case "bool":
      return isTrue(first);
    case "list":
    case "tuple":
      return Array.isArray(first) ? first : undefined;
    case "set":
      return ascending && [...new Set(ascending)];
    case "len":
      return Array.isArray(first) ? first.length : undefined;
    case "range":
      return numbers && range(numbers);
    case "sorted":
      return ascending;
    case "min":
      return ascending?.at(0);
    case "max":
      return ascending?.at(-1);
    case "os.path.join":
      return values.every((value) => typeof value === "string") ? values.join("/") : undefined;
    case "Path":
    case "pathlib.Path":
    case "os.path.expanduser":
      return typeof first === "string" ? first : undefined;
    default:
      return undefined;
  }
}
