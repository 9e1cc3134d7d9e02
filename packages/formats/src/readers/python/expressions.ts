import type { SyntaxNode } from "@lezer/common";
import type { Json } from "@rungs/planner/deployment";
import { holdsUnknown } from "../../arguments/values.ts";
import type { Text } from "../../text/text.ts";
import { copy, detached, join } from "../../text/text.ts";
import { unknown, unknownFrom } from "../../text/unknown.ts";
import { dottedName, evaluateCall, gather, merge } from "./calls.ts";
import { descend, inScope, lookUp, type Machine } from "./machine.ts";
import { isTrue, operate, toText } from "./operations.ts";
import { listOfWords } from "./processes.ts";
import { childrenOf, isBroken, itemsOf, quotingOf, sourceOf, unescapeText } from "./syntax.ts";
import { literalText, throughName, traceOf, wordsIn } from "./texts.ts";
import type { Plain } from "./values.ts";
import { isMapping, unknownValue, unknownVariable, type Value } from "./values.ts";

/** Members that stand for their own name, such as `CUDAGraphMode.FULL` and `torch.bfloat16`. */
const NAMED_MEMBER = /(?:^|\.)(?:CUDAGraphMode|CompilationMode|AttentionBackendEnum)\.(\w+)$|^torch\.(b?float\d+)$/;
const COMPILATION_LEVELS = ["NO_COMPILATION", "DYNAMO_AS_IS", "DYNAMO_ONCE", "PIECEWISE"];

/** Whether a condition holds, if that can be known. */
export function truthOf(machine: Machine, value: Value): boolean | undefined {
  const json = machine.budget.toJson(value);
  return holdsUnknown(json) ? undefined : isTrue(json);
}

function stringValue(machine: Machine, node: SyntaxNode): Plain {
  const { script, budget } = machine;
  const { opening, closing, raw } = quotingOf(sourceOf(script, node));
  const literal = (from: number, to: number): string => {
    const code = script.text.value.slice(from, to);
    const written = node.name === "String" ? code : code.replace(/([{}])\1/g, "$1");
    return raw ? written : unescapeText(written);
  };
  let text = "";
  let done = node.from + opening;
  const fields = node.getChildren("FormatReplacement").map((field): [SyntaxNode, Value, string] => {
    const [, expression, end] = childrenOf(field);
    const value = expression && end?.name === "}" ? evaluate(machine, expression) : unknownValue(field);
    const shown = toText(budget.toJson(value)) ?? unknown("");
    text += literal(done, field.from) + shown;
    done = field.to;
    return [field, value, shown];
  });
  return {
    ...budget.plain(text + literal(done, node.to - closing), node),
    trace: () => literalText(script, node, fields),
  };
}

/** Texts one after another. */
function joined({ budget }: Machine, parts: readonly Plain[], node: SyntaxNode): Plain {
  const trace = (): Text => join(parts.map((part) => copy(traceOf(part) ?? detached(String(part.json)))));
  return { ...budget.plain(parts.map(({ json }) => json).join(""), node), trace };
}

function listValue(machine: Machine, list: SyntaxNode): Plain {
  const words = itemsOf(list).flatMap(({ spread, value: node }) => {
    const value = evaluate(machine, node);
    return spread ? wordsIn(value, node) : [{ value, node, list }];
  });
  return listOfWords(machine, words, list);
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
  const isText = (json: Json): boolean => typeof json === "string" && json !== unknownFrom([json]);
  if (operator === "+" && Array.isArray(one) && typeof one[0] === "string")
    return listOfWords(machine, [...wordsIn(left, node), ...wordsIn(right, node)], node);
  if (operator === "+" && typeof one === "string" && typeof other === "string" && (isText(one) || isText(other)))
    return joined(machine, [left, right] as Plain[], node);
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
  const { script } = machine;
  if (/^(?:Array|Tuple|Set|Binary)/.test(node.name) && isBroken(node)) return unknownValue(node);
  switch (node.name) {
    case "None":
      return { json: null, node };
    case "Boolean":
      return { json: sourceOf(script, node) === "True", node };
    case "Number": {
      const number = Number(sourceOf(script, node).replaceAll("_", ""));
      const numberText = (): Text => join([{ ...copy(script.text, node.from, node.to), value: String(number) }]);
      return Number.isFinite(number) ? { json: number, node, trace: numberText } : unknownValue(node);
    }
    case "String":
    case "FormatString":
      return stringValue(machine, node);
    case "ContinuedString":
      return joined(
        machine,
        childrenOf(node).map((part) => stringValue(machine, part)),
        node,
      );
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return listValue(machine, node);
    case "ArrayComprehensionExpression":
      return comprehension(machine, node);
    case "DictionaryExpression":
      return gather(machine, node, node).keywords;
    case "VariableName": {
      const name = sourceOf(script, node);
      if (machine.imports.get(name) === "os.environ") return machine.environment;
      const value = lookUp(machine, name) ?? unknownVariable(name, node);
      return isMapping(value) ? value : throughName(script, name, value);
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
