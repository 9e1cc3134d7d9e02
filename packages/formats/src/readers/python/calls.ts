import type { SyntaxNode } from "@lezer/common";
import { jsonValue, parseJsonText } from "../../arguments/json-text.ts";
import { holdsUnknown } from "../../arguments/values.ts";
import { checkServerCount } from "../../text/limits.ts";
import { detached } from "../../text/text.ts";
import { isUnknown, unknown, unknownFrom } from "../../text/unknown.ts";
import { BYTES_A_STEP } from "./budget.ts";
import { inScope, type Machine, type Scope, store } from "./machine.ts";
import { BUILT_INS } from "./operations.ts";
import { noteProcess, textOperation } from "./processes.ts";
import { childrenOf, isBroken, itemsOf, sourceOf } from "./syntax.ts";
import { traceOf, wordsIn } from "./texts.ts";
import { type Entry, fromJson, isMapping, type Mapping, unknownValue, unknownVariable, type Value } from "./values.ts";

const ENGINE = /(?:^|\bvllm[\w.]*\.)(LLM|EngineArgs|AsyncEngineArgs)$/;
const MAKES_MAPPING =
  /^(?:dict|vars|(?:dataclasses\.)?(?:asdict|replace)|(?:copy\.)?(?:deep)?copy)$|(?:Config|Namespace)$/;

/** Each one copies its list. A list that grows longer in this way is data, such as prompts, and counts as unknown. */
const MOST_APPENDS = 1024;

export interface Arguments {
  positional: Entry[];
  keywords: Mapping;
}

/** `a.b.c`, with an imported first name spelt out. */
export function dottedName(machine: Machine, node: SyntaxNode): string | undefined {
  const written = node.to - node.from < 200 ? sourceOf(machine.script, node) : "";
  const [, first, rest] = /^([\p{L}_][\p{L}\p{N}_]*)((?:\.[\p{L}\p{N}_]+)*)$/u.exec(written) ?? [];
  return first === undefined ? undefined : `${machine.imports.get(first) ?? first}${rest}`;
}

export function merge(machine: Machine, target: Mapping, source: Value): void {
  const hidden = isMapping(source) ? source.hidden : String(unknownValue(source.node, [source]).json);
  if (hidden !== undefined) target.hidden = unknownFrom([target.hidden ?? "", hidden]);
  if (!isMapping(source)) return;
  machine.budget.spend(source.entries.size, 0, source.node);
  for (const [key, entry] of source.entries) target.entries.set(key, entry);
}

/** What stands between the brackets of a call or a dictionary. */
export function gather(machine: Machine, node: SyntaxNode, brackets: SyntaxNode): Arguments {
  const keywords: Mapping = { entries: new Map(), node, brackets };
  if (isBroken(brackets)) keywords.hidden = unknown("");
  const positional: Entry[] = [];
  for (const item of itemsOf(brackets)) {
    const entry = { value: machine.evaluate(machine, item.value), site: { item } };
    if (item.spread === "**") merge(machine, keywords, entry.value);
    else if (item.key === undefined) positional.push(entry);
    else if (brackets.name === "ArgList") keywords.entries.set(sourceOf(machine.script, item.key), entry);
    else {
      const key = machine.evaluate(machine, item.key);
      const name = machine.budget.toJson(key);
      if (holdsUnknown(name)) merge(machine, keywords, key);
      else keywords.entries.set(String(name), entry);
    }
  }
  return { positional, keywords };
}

function buildEngine(machine: Machine, kind: string, { positional: [model], keywords }: Arguments): Value {
  if (model) keywords.entries.set("model", model);
  machine.budget.spend(machine.environment.entries.size, 0, keywords.node);
  checkServerCount(machine.engines.push({ kind, settings: keywords, env: new Map(machine.environment.entries) }));
  return kind === "LLM" ? unknownValue(keywords.node) : keywords;
}

/** Ray Serve's `LLMConfig` passes its `engine_kwargs` on. */
function buildRayEngine(machine: Machine, { keywords }: Arguments): Value {
  const [loading, given] = ["model_loading_config", "engine_kwargs"].map((key) => keywords.entries.get(key)?.value);
  if (!isMapping(loading)) return keywords;
  const settings: Mapping = {
    entries: new Map(),
    node: keywords.node,
    brackets: isMapping(given) ? given.brackets : undefined,
  };
  if (given) merge(machine, settings, given);
  const model = loading.entries.get("model_source") ?? loading.entries.get("model_id");
  buildEngine(machine, "LLMConfig", { positional: model ? [model] : [], keywords: settings });
  return keywords;
}

function buildMapping(machine: Machine, { positional: [base], keywords }: Arguments): Value {
  if (base === undefined) return keywords;
  // `LLM(**asdict(engine_args))` is one engine, not two.
  machine.engines = machine.engines.filter(({ settings }) => settings !== base.value);
  const copy: Mapping = {
    entries: new Map(),
    node: keywords.node,
    brackets: isMapping(base.value) ? base.value.brackets : undefined,
  };
  merge(machine, copy, base.value);
  merge(machine, copy, keywords);
  return copy;
}

function callMethod(machine: Machine, owner: Mapping, method: string, node: SyntaxNode, passed: Arguments): Value {
  const [first, second] = passed.positional;
  const key = String(first && machine.budget.toJson(first.value));
  const present = owner.entries.get(key)?.value;
  const statement = node.parent?.name === "ExpressionStatement" ? node.parent : undefined;
  if (method === "get") return present ?? second?.value ?? unknownVariable(isUnknown(key) ? "" : key, node);
  if (method === "copy") return buildMapping(machine, { ...passed, positional: [{ value: owner }] });
  if (method === "pop") store(machine, owner.entries, key, node);
  if (method === "setdefault" && second && !present)
    store(machine, owner.entries, key, node, { value: second.value, site: statement && { statement } });
  if (method === "update") {
    const added: Mapping = { entries: new Map(), node };
    for (const source of [first?.value, passed.keywords]) if (source) merge(machine, added, source);
    for (const [name, entry] of added.entries) store(machine, owner.entries, name, node, entry);
    owner.hidden ??= added.hidden;
  }
  return present ?? unknownValue(node);
}

/** Follows a function of the script. Without `passed` its callers are elsewhere, and so its parameters unknown. */
export function followFunction(
  machine: Machine,
  definition: SyntaxNode,
  outer: Scope,
  passed?: Arguments,
): Value | undefined {
  machine.unreached.delete(definition);
  const scope: Scope = { variables: new Map(), outer };
  const list = definition.getChild("ParamList");
  const parameters = list ? itemsOf(list) : [];
  // Comments and parameters take time at each call too, though they are no steps.
  machine.budget.spend(parameters.length + (definition.to - definition.from) / BYTES_A_STEP, 0, definition);
  const rest = passed && { ...passed.keywords, entries: new Map(passed.keywords.entries) };
  for (const [index, { from, spread, key, value }] of parameters.entries()) {
    const name = /^[*\s]*([\p{L}\p{N}_]*)/u.exec(machine.script.text.value.slice(from, value.to))?.[1] ?? "";
    const fallback = passed && key && !passed.keywords.hidden ? { value: machine.evaluate(machine, value) } : undefined;
    const given = spread
      ? spread === "**" && rest && { value: rest }
      : (passed?.positional[index] ?? rest?.entries.get(name) ?? fallback);
    if (!spread) rest?.entries.delete(name);
    scope.variables.set(name, given || { value: unknownVariable(name, value) });
  }
  const body = definition.getChild("Body");
  if (body) inScope(machine, scope, () => machine.runBody(machine, body));
  return scope.returned;
}

function callPure(machine: Machine, name: string, node: SyntaxNode, { positional, keywords }: Arguments): Value {
  const inputs = positional.map(({ value }) => value);
  const [first] = inputs;
  const generates = node.lastChild?.getChild("for");
  const builtIn = BUILT_INS.get(name);
  if (first === undefined || generates || keywords.entries.size > 0 || !(builtIn || name === "json.loads"))
    return unknownValue(node, inputs);
  const values = inputs.map((value) => (isMapping(value) ? null : machine.budget.toJson(value)));
  if (name === "str" && !isMapping(first) && typeof first.json === "string") return first;
  if (holdsUnknown(values)) return unknownValue(node, inputs);
  if (name === "json.loads") {
    const parsed = parseJsonText(detached(String(values[0])), false);
    return "tree" in parsed ? fromJson(jsonValue(parsed.tree, String(values[0])), node) : unknownValue(node);
  }
  const result = builtIn?.(values);
  // A conversion leaves the value where it was written.
  const origin = (name === "int" || name === "str") && /^(?:String|Number)$/.test(first.node.name) ? first.node : node;
  if (result === undefined) return unknownValue(node);
  return { ...machine.budget.plain(result, origin), ...(name === "str" && { trace: () => traceOf(first) }) };
}

export function evaluateCall(machine: Machine, node: SyntaxNode): Value {
  const [callee, brackets] = childrenOf(node);
  if (!callee || !brackets) return unknownValue(node);
  const name = dottedName(machine, callee) ?? "";
  const [ownerNode, , methodNode] = callee.name === "MemberExpression" ? childrenOf(callee) : [];
  const owner = ownerNode && machine.evaluate(machine, ownerNode);
  const passed = gather(machine, node, brackets);
  const method = methodNode ? sourceOf(machine.script, methodNode) : "";

  const kind = ENGINE.exec(name)?.[1];
  if (kind) return buildEngine(machine, kind, passed);
  if (/(?:^|\.)LLMConfig$/.test(name)) return buildRayEngine(machine, passed);
  if (noteProcess(machine, name, node, passed)) return unknownValue(node);
  const inputs = passed.positional.map(({ value }) => value);
  const made = isMapping(owner)
    ? undefined
    : textOperation(machine, /^(?:json|shlex)\./.test(name) ? name : method, owner, inputs, node);
  if (made) return made;
  // Modal's `image.env({…})`.
  if (method === "env" && isMapping(inputs[0])) merge(machine, machine.environment, inputs[0]);
  if (name === "os.getenv") return callMethod(machine, machine.environment, "get", node, passed);
  if (isMapping(owner)) return callMethod(machine, owner, method, node, passed);
  if (MAKES_MAPPING.test(name)) return buildMapping(machine, passed);
  const holder = ownerNode && dottedName(machine, ownerNode);
  if (owner && holder && Array.isArray(owner.json) && /^(?:append|extend|insert|remove|pop|clear)$/.test(method)) {
    const [added] = inputs;
    const grows = added && /^(?:append|extend)$/.test(method) && owner.json.length < MOST_APPENDS;
    const items = !grows
      ? []
      : method === "extend"
        ? wordsIn(added, node)
        : [{ value: added, node: itemsOf(brackets)[0]?.value ?? node }];
    const json = owner.json.concat(items.map((item) => machine.budget.toJson(item.value)));
    const value = grows ? { json, node, words: wordsIn(owner, node).concat(items) } : unknownValue(node);
    store(machine, machine.scope.variables, holder, node, { value });
  }
  const own = machine.functions.get(name);
  if (own === undefined || own.active) return callPure(machine, name, node, passed);
  own.active = true;
  const returned = followFunction(machine, own.node, own.scope, passed);
  own.active = false;
  return returned ?? unknownValue(node);
}
