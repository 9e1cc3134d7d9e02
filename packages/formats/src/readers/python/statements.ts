import type { SyntaxNode } from "@lezer/common";
import { isUnknown, unknown } from "../../text/unknown.ts";
import { dottedName, followFunction } from "./calls.ts";
import { combine, evaluate, memberParts, truthOf } from "./expressions.ts";
import { createMachine, descend, type Machine, perhaps, store } from "./machine.ts";
import { childrenOf, type Script, sourceOf } from "./syntax.ts";
import { isMapping, unknownValue, unknownVariable, type Value } from "./values.ts";

/** Gives a variable, a key or an attribute its value, or without one deletes it. */
function assign(machine: Machine, target: SyntaxNode, statement: SyntaxNode, value?: Value): void {
  const { owner, key } = target.name === "MemberExpression" ? memberParts(machine, target) : {};
  if (isMapping(owner) && typeof key === "string") {
    if (isUnknown(key)) owner.hidden = key;
    else store(machine, owner.entries, key, statement, value && { value, site: { statement } });
    return;
  }
  const name = dottedName(machine, target);
  if (name === undefined) return;
  // The result of a call that we do not follow goes by the name that it is given.
  const named = value && !isMapping(value) && value.json === unknown("") ? unknownVariable(name, value.node) : value;
  store(machine, machine.scope.variables, name, statement, named && { value: named });
}

function runAssignment(machine: Machine, statement: SyntaxNode): void {
  const sides: SyntaxNode[][] = [[]];
  for (const part of childrenOf(statement)) {
    if (part.name === "AssignOp") sides.push([]);
    else if (part.name !== "," && part.name !== "TypeDef") sides.at(-1)?.push(part);
  }
  const values = sides.length < 2 ? [] : (sides.pop() ?? []).map((part) => evaluate(machine, part));
  for (const targets of values.length === 0 ? [] : sides) {
    for (const [index, target] of targets.entries()) {
      assign(machine, target, statement, (targets.length === values.length && values[index]) || unknownValue(target));
    }
  }
}

function runUpdate(machine: Machine, statement: SyntaxNode): void {
  const [target, operator, operand] = childrenOf(statement);
  if (!target || !operator || !operand) return;
  const symbol = sourceOf(machine.script, operator).slice(0, -1);
  assign(
    machine,
    target,
    statement,
    combine(machine, symbol, evaluate(machine, target), evaluate(machine, operand), statement),
  );
}

function runImport(machine: Machine, statement: SyntaxNode): void {
  const [, module, list = ""] = /^(?:from\s+([\w.]+)\s+)?import\b(.*)/s.exec(sourceOf(machine.script, statement)) ?? [];
  for (const [, name = "", alias] of list.replace(/#.*/g, "").matchAll(/([\w.]+)(?:\s+as\s+(\w+))?/g)) {
    machine.imports.set(alias ?? name, module === undefined ? name : `${module}.${name}`);
  }
}

function runIf(machine: Machine, statement: SyntaxNode): void {
  let certain = true;
  for (const body of statement.getChildren("Body")) {
    const condition = body.prevSibling;
    const truth =
      condition === null || condition.name === "else" ? true : truthOf(machine, evaluate(machine, condition));
    certain &&= truth !== undefined;
    if (truth === false) continue;
    if (certain) runBody(machine, body);
    else perhaps(machine, () => runBody(machine, body));
    if (truth) return;
  }
}

/** Loops, `with`, `try`, `match` and classes. Only the bodies of `with` and of `try` itself are sure to run, once. */
function runCompound(machine: Machine, statement: SyntaxNode): void {
  let inTargets = false;
  for (const part of childrenOf(statement)) {
    const isSure = statement.name === "WithStatement" || part.prevSibling?.name === "try";
    if (part.name === "for" || part.name === "in") inTargets = part.name === "for";
    else if (part.name === "Body" && isSure) runBody(machine, part);
    else if (part.name === "Body") perhaps(machine, () => runBody(machine, part));
    else if (inTargets || part.prevSibling?.name === "as") assign(machine, part, statement, unknownValue(part));
    else descend(machine, part, () => run(machine, part));
  }
}

function run(machine: Machine, statement: SyntaxNode): void {
  switch (statement.name) {
    case "AssignStatement":
      runAssignment(machine, statement);
      break;
    case "UpdateStatement":
      runUpdate(machine, statement);
      break;
    case "ImportStatement":
      runImport(machine, statement);
      break;
    case "IfStatement":
      runIf(machine, statement);
      break;
    case "DeleteStatement":
      for (const target of childrenOf(statement).slice(1)) assign(machine, target, statement);
      break;
    case "FunctionDefinition": {
      const name = statement.getChild("VariableName");
      if (name) machine.functions.set(sourceOf(machine.script, name), { node: statement, scope: machine.scope });
      machine.unreached.set(statement, machine.scope);
      break;
    }
    case "ReturnStatement": {
      const [value, ...others] = childrenOf(statement)
        .slice(1)
        .map((part) => evaluate(machine, part));
      machine.scope.returned = machine.scope.returned || others.length > 0 ? unknownValue(statement) : value;
      break;
    }
    default:
      if (/Statement|Definition$|^Match/.test(statement.name)) runCompound(machine, statement);
      else evaluate(machine, statement);
  }
}

function runBody(machine: Machine, body: SyntaxNode): void {
  descend(machine, body, () => {
    for (const statement of childrenOf(body)) run(machine, statement);
  });
}

/** Follows the script from the top, and then the functions that it does not call itself. */
export function follow(script: Script): Machine {
  const machine = createMachine(script, { evaluate, runBody });
  runBody(machine, script.root);
  for (const [definition, scope] of machine.unreached) followFunction(machine, definition, scope);
  return machine;
}
