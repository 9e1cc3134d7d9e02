import type { ArithmeticExpression, ArithmeticWord } from "unbash";
import { unknown, unknownFrom } from "../../text/unknown.ts";
import { computed, type Shell, setUnknown, setVariable, valuesOf } from "./state.ts";

/** A number, or an unknown string that names what is missing. */
type Result = number | string;

const OPERATORS: Record<string, (left: number, right: number) => number | boolean> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.trunc(left / right),
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "<<": (left, right) => left * 2 ** right,
  ">>": (left, right) => Math.floor(left / 2 ** right),
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "&&": (left, right) => left !== 0 && right !== 0,
  "||": (left, right) => left !== 0 || right !== 0,
  ",": (_, right) => right,
};

export function operate(operator: string, left: Result, right: Result): Result {
  if (typeof left === "string" || typeof right === "string") return unknownFrom([String(left), String(right)]);
  const result = Number(OPERATORS[operator]?.(left, right));
  return Number.isSafeInteger(result) ? result : unknown("");
}

export function toNumber(text: string): Result {
  const digits = text.trim();
  if (/^0[0-7]+$/.test(digits)) return Number.parseInt(digits, 8);
  return /^(?:|0|-?[1-9]\d*|0x[\da-f]+)$/i.test(digits) ? Number(digits) : unknownFrom([text]);
}

/** `expand` gives the value of an operand that has a `$` in it. */
export function calculate(
  shell: Shell,
  node: ArithmeticExpression | undefined,
  expand: (word: ArithmeticWord) => string,
  isUndecided = false,
): Result {
  const inner = (child: ArithmeticExpression, mayNotRun = isUndecided): Result =>
    shell.paste.nest(() => calculate(shell, child, expand, mayNotRun));
  const store = (target: ArithmeticExpression, result: Result): Result => {
    const [name, element] = target.type === "ArithmeticWord" ? expandName(target).split("[") : [];
    if (!name) return result;
    if (isUndecided || element !== undefined || typeof result === "string") setUnknown(shell, name);
    else setVariable(shell, name, [...computed(result), ...(valuesOf(shell, name)?.slice(1) ?? [])]);
    return result;
  };
  const expandName = (word: ArithmeticWord): string => (word.parts ? expand(word) : word.value);
  switch (node?.type) {
    case "ArithmeticWord": {
      const name = /^\$?([A-Za-z_]\w*)$|^\$(\d)$/.exec(node.value)?.slice(1).join("");
      if (!name) return toNumber(node.parts ? expand(node) : node.value);
      return toNumber(valuesOf(shell, name)?.[0]?.text.value ?? unknown(name));
    }
    case "ArithmeticGroup":
      return inner(node.expression);
    case "ArithmeticUnary": {
      const operand = inner(node.operand);
      if (node.operator.length === 1) return operate(node.operator === "!" ? "==" : node.operator, 0, operand);
      const stepped = store(node.operand, operate(node.operator.slice(1), operand, 1));
      return node.prefix ? stepped : operand;
    }
    case "ArithmeticTernary": {
      const test = inner(node.test);
      if (typeof test === "number") return inner(test ? node.consequent : node.alternate);
      for (const arm of [node.consequent, node.alternate]) inner(arm, true);
      return test;
    }
    case "ArithmeticBinary": {
      if (node.operator === "=") return store(node.left, inner(node.right));
      const left = inner(node.left);
      const isLogical = node.operator === "&&" || node.operator === "||";
      if (isLogical && typeof left === "number" && (left === 0) === (node.operator === "&&")) return Number(left !== 0);
      const right = inner(node.right, isUndecided || (isLogical && typeof left === "string"));
      const assigns = !(node.operator in OPERATORS) && node.operator.endsWith("=");
      const result = operate(assigns ? node.operator.slice(0, -1) : node.operator, left, right);
      return assigns ? store(node.left, result) : result;
    }
    default:
      return unknown("");
  }
}
