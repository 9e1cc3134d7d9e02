import type { SyntaxNode } from "@lezer/common";
import type { Json } from "@rungs/planner/deployment";
import { holdsUnknown } from "../../arguments/values.ts";
import { unknown } from "../../text/unknown.ts";
import { dottedName, evaluateCall, gather, merge } from "./calls.ts";
import { descend, inScope, lookUp, type Machine } from "./machine.ts";
import { isTrue, operate, toText } from "./operations.ts";
import { childrenOf, isBroken, itemsOf, quotingOf, sourceOf, unescapeText } from "./syntax.ts";
import { isMapping, unknownValue, unknownVariable, type Value } from "./values.ts";

/** Members that stand for their own name, such as `CUDAGraphMode.FULL` and `torch.bfloat16`. */
const NAMED_MEMBER = /(?:^|\.)(?:CUDAGraphMode|CompilationMode|AttentionBackendEnum)\.(\w+)$|^torch\.(b?float\d+)$/;
const COMPILATION_LEVELS = ["NO_COMPILATION", "DYNAMO_AS_IS", "DYNAMO_ONCE", "PIECEWISE"];

/** Whether a condition holds, if that can be known. */
export function truthOf(machine: Machine, value: Value): boolean | undefined {
  const json = machine.budget.toJson(value);
  return holdsUnknown(json) ? undefined : isTrue(json);
}

function stringValue(machine: Machine, node: SyntaxNode): string {
  const code = machine.script.text.value;
  const { opening, closing, raw } = quotingOf(sourceOf(machine.script, node));
  const literal = (from: number, to: number): string => {
    const written = node.name === "String" ? code.slice(from, to) : code.slice(from, to).replace(/([{}])\1/g, "$1");
    return raw ? written : unescapeText(written);
  };
  let text = "";
  let done = node.from + opening;
  for (const field of node.getChildren("FormatReplacement")) {
    const [, expression, end] = childrenOf(field);
    const value = expression && end?.name === "}" ? machine.budget.toJson(evaluate(machine, expression)) : null;
    text += literal(done, field.from) + (toText(value) ?? unknown(""));
    done = field.to;
  }
  return text + literal(done, node.to - closing);
}

function listValue(machine: Machine, node: SyntaxNode): Json[] {
  return itemsOf(node).flatMap(({ spread, value }) => {
    const json = machine.budget.toJson(evaluate(machine, value));
    return spread && Array.isArray(json) ? json : [json];
  });
}

function comprehension(machine: Machine, node: SyntaxNode): Value {
  const [, element, , variable, word, source, ...rest] = childrenOf(node);
  const condition = rest.length === 3 && rest[0]?.name === "if" ? rest[1] : undefined;
  if (!element || !variable || !source || word?.name !== "in" || (rest.length > 1 && !condition))
    return unknownValue(node);
  const values = evaluate(machine, source);
  if (isMapping(values) || !Array.isArray(values.json)) return unknownValue(node, [values]);
  const results = values.json.flatMap((json) => {
    const variables = new Map([[sourceOf(machine.script, variable), { value: { json, node } }]]);
    return inScope(machine, { variables, outer: machine.scope }, () => {
      const kept = condition ? truthOf(machine, evaluate(machine, condition)) : true;
      return kept === false ? [] : [kept ? machine.budget.toJson(evaluate(machine, element)) : unknown("")];
    });
  });
  return machine.budget.plain(results, node);
}

export function combine(machine: Machine, operator: string, left: Value, right: Value, node: SyntaxNode): Value {
  if (operator === "|" && isMapping(left)) {
    const merged = { entries: new Map(left.entries), node, brackets: left.brackets, hidden: left.hidden };
    merge(machine, merged, right);
    return merged;
  }
  if (operator === "and" || operator === "or") {
    const truth = truthOf(machine, left);
    if (truth !== undefined) return truth === (operator === "or") ? left : right;
  }
  const [one, other] = [machine.budget.toJson(left), machine.budget.toJson(right)];
  const result = holdsUnknown([one, other]) ? undefined : operate(operator, one, other);
  return result === undefined ? unknownValue(node, [left, right]) : machine.budget.plain(result, node);
}

function member(machine: Machine, node: SyntaxNode): Value {
  const name = dottedName(machine, node) ?? "";
  if (name === "os.environ") return machine.environment;
  const [, enumerated, type] = NAMED_MEMBER.exec(name) ?? [];
  const level = COMPILATION_LEVELS.indexOf(/CompilationLevel\.(\w+)$/.exec(name)?.[1] ?? "");
  const constant = enumerated ?? type ?? (level < 0 ? undefined : level);
  if (constant !== undefined) return { json: constant, node };
  const { owner, key } = memberParts(machine, node);
  if (isMapping(owner) && typeof key === "string") return owner.entries.get(key)?.value ?? unknownVariable(key, node);
  const element =
    owner && !isMapping(owner) && Array.isArray(owner.json) && typeof key === "number" ? owner.json.at(key) : undefined;
  if (element !== undefined) return { json: element, node };
  return name === "" ? unknownValue(node, [owner]) : (lookUp(machine, name) ?? unknownVariable(name, node));
}

/** The two sides of `owner.key` or `owner[key]`. */
export function memberParts(machine: Machine, node: SyntaxNode): { owner?: Value; key?: Json } {
  const owner = node.firstChild ? evaluate(machine, node.firstChild) : undefined;
  const last = node.lastChild;
  if (last?.name === "PropertyName") return { owner, key: sourceOf(machine.script, last) };
  const [, index, closing] = last ? childrenOf(last) : [];
  return { owner, key: index && closing?.name === "]" ? machine.budget.toJson(evaluate(machine, index)) : undefined };
}

function operation(machine: Machine, node: SyntaxNode): Value {
  const parts = childrenOf(node);
  const [first, second, third, , fifth] = parts;
  const last = parts.at(-1);
  if (!first || !second || !last) return unknownValue(node);
  if (node.name === "ParenthesizedExpression") return evaluate(machine, second);
  if (node.name === "ConditionalExpression" && third && fifth) {
    const condition = evaluate(machine, third);
    const truth = truthOf(machine, condition);
    return truth === undefined ? unknownValue(node, [condition]) : evaluate(machine, truth ? first : fifth);
  }
  if (node.name === "BinaryExpression") {
    const operator = parts.slice(1, -1).map((part) => sourceOf(machine.script, part));
    return combine(machine, operator.join(" "), evaluate(machine, first), evaluate(machine, last), node);
  }
  const operand = evaluate(machine, last);
  if (first.name !== "not") return combine(machine, sourceOf(machine.script, first), { json: 0, node }, operand, node);
  const truth = truthOf(machine, operand);
  return truth === undefined ? unknownValue(node, [operand]) : { json: !truth, node };
}

function evaluateNode(machine: Machine, node: SyntaxNode): Value {
  const { script, budget } = machine;
  if (/^(?:Array|Tuple|Set|Binary)/.test(node.name) && isBroken(node)) return unknownValue(node);
  switch (node.name) {
    case "None":
      return { json: null, node };
    case "Boolean":
      return { json: sourceOf(script, node) === "True", node };
    case "Number": {
      const number = Number(sourceOf(script, node).replaceAll("_", ""));
      return Number.isFinite(number) ? { json: number, node } : unknownValue(node);
    }
    case "String":
    case "FormatString":
      return budget.plain(stringValue(machine, node), node);
    case "ContinuedString":
      return budget.plain(
        childrenOf(node)
          .map((part) => stringValue(machine, part))
          .join(""),
        node,
      );
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return budget.plain(listValue(machine, node), node);
    case "ArrayComprehensionExpression":
      return comprehension(machine, node);
    case "DictionaryExpression":
      return gather(machine, node, node).keywords;
    case "VariableName": {
      const name = sourceOf(script, node);
      if (machine.imports.get(name) === "os.environ") return machine.environment;
      return lookUp(machine, name) ?? unknownVariable(name, node);
    }
    case "MemberExpression":
      return member(machine, node);
    case "CallExpression":
      return evaluateCall(machine, node);
    case "ParenthesizedExpression":
    case "ConditionalExpression":
    case "BinaryExpression":
    case "UnaryExpression":
      return operation(machine, node);
    default:
      // An engine may be built inside it.
      return unknownValue(
        node,
        childrenOf(node).map((child) => evaluate(machine, child)),
      );
  }
}

export function evaluate(machine: Machine, node: SyntaxNode): Value {
  return descend(machine, node, () => evaluateNode(machine, node));
}
