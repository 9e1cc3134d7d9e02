import type { ArithmeticExpression, TestExpression } from "unbash";
import type { Text } from "../../text/text.ts";
import { isUnknown, unknownNames } from "../../text/unknown.ts";
import { operate, toNumber } from "./arithmetic.ts";
import { arithmetic, expandText } from "./expand.ts";
import { matchesGlob, patternOf } from "./glob.ts";
import type { Outcome, Shell } from "./state.ts";

const COMPARISONS = new Map(
  Object.entries({ "-eq": "==", "-ne": "!=", "-lt": "<", "-le": "<=", "-gt": ">", "-ge": ">=" }),
);

export function negate(outcome: Outcome): Outcome {
  return outcome === undefined ? undefined : !outcome;
}

export function matches(shell: Shell, written: Text, value: string): Outcome {
  const pattern = patternOf(written);
  if (pattern === "*") return true;
  if (pattern === undefined || isUnknown(value)) return undefined;
  shell.paste.spend(pattern.length * value.length);
  return matchesGlob(pattern, value);
}

export function testArithmetic(shell: Shell, expression: ArithmeticExpression | undefined): Outcome {
  const result = arithmetic(shell, expression);
  return typeof result === "number" ? result !== 0 : undefined;
}

/** The words of `[ … ]`, without the brackets. */
export function testWords(shell: Shell, words: readonly string[]): Outcome {
  const [first = "", second = "", third = ""] = words;
  if (first === "!" && words.length <= 4) return negate(testWords(shell, words.slice(1)));
  if (words.length === 1) return testWords(shell, ["-n", first]);
  if (words.length === 2 && (first === "-z" || first === "-n")) {
    // `[ -z "$X" ] && X=8` gives a default, like `${X:-8}`.
    const [name] = unknownNames(second);
    const unset = name !== undefined && second.length === name.length + 2 && !shell.variables.get(name);
    return isUnknown(second) && !unset ? undefined : (unset || second === "") === (first === "-z");
  }
  if (words.length !== 3) return undefined;
  if (isUnknown(first + third)) return undefined;
  if (/^(?:==?|!=)$/.test(second)) return (first === third) === (second !== "!=");
  if (![first, third].every((operand) => /^(?:0|-?[1-9]\d*)$/.test(operand))) return undefined;
  const result = operate(COMPARISONS.get(second) ?? "", toNumber(first), toNumber(third));
  return typeof result === "number" ? result === 1 : undefined;
}

export function testExpression(shell: Shell, node: TestExpression): Outcome {
  const inner = (child: TestExpression): Outcome => shell.paste.nest(() => testExpression(shell, child));
  switch (node.type) {
    case "TestUnary":
      return testWords(shell, [node.operator, expandText(shell, node.operand).value]);
    case "TestBinary": {
      const [{ value }, right] = [expandText(shell, node.left), expandText(shell, node.right)];
      if (node.operator === "!=") return negate(matches(shell, right, value));
      if (/^==?$/.test(node.operator)) return matches(shell, right, value);
      return testWords(shell, [value, node.operator, right.value]);
    }
    case "TestNot":
      return node.negations.length % 2 === 1 ? negate(inner(node.operand)) : inner(node.operand);
    case "TestGroup":
      return inner(node.expression);
    case "TestLogical": {
      const outcomes = node.operands.map(inner);
      const deciding = node.operator === "||";
      return outcomes.includes(deciding) ? deciding : outcomes.includes(undefined) ? undefined : !deciding;
    }
  }
}
