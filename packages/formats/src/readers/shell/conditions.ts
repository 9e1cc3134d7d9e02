import type { TestExpression } from "unbash";
import { isUnknown, unknownNames } from "../../text/unknown.ts";
import { operate, toNumber } from "./arithmetic.ts";
import { expandText } from "./expand.ts";
import { matchesGlob } from "./glob.ts";
import type { Shell } from "./state.ts";

/** Whether a command succeeds. Undefined where the text does not tell. */
export type Outcome = boolean | undefined;

const COMPARISONS = new Map(
  Object.entries({ "-eq": "==", "-ne": "!=", "-lt": "<", "-le": "<=", "-gt": ">", "-ge": ">=" }),
);

export function negate(outcome: Outcome): Outcome {
  return outcome === undefined ? undefined : !outcome;
}

export function matches(shell: Shell, pattern: string, value: string): Outcome {
  if (pattern === "*") return true;
  shell.paste.spend(pattern.length * value.length);
  return isUnknown(pattern + value) ? undefined : matchesGlob(pattern, value);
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
  if (second === "=" || second === "==") return matches(shell, third, first);
  if (second === "!=") return negate(matches(shell, third, first));
  const result = operate(COMPARISONS.get(second) ?? "", toNumber(first), toNumber(third));
  return typeof result === "number" ? result === 1 : undefined;
}

export function testExpression(shell: Shell, node: TestExpression): Outcome {
  const inner = (child: TestExpression): Outcome => shell.paste.nest(() => testExpression(shell, child));
  switch (node.type) {
    case "TestUnary":
      return testWords(shell, [node.operator, expandText(shell, node.operand).value]);
    case "TestBinary":
      return testWords(shell, [expandText(shell, node.left).value, node.operator, expandText(shell, node.right).value]);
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
