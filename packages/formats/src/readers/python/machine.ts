import type { SyntaxNode } from "@lezer/common";
import { Budget } from "./budget.ts";
import type { Script } from "./syntax.ts";
import type { Plain } from "./values.ts";
import { type Entry, isMapping, type Mapping, unknownVariable, type Value } from "./values.ts";

/** The variables of the module or of one call. */
export interface Scope {
  variables: Map<string, Entry>;
  outer?: Scope;
  returned?: Value;
}

/** One `LLM(…)` or `EngineArgs(…)`, and the environment at that moment. */
export interface EngineCall {
  kind: string;
  settings: Mapping;
  env: Map<string, Entry>;
}

/** One `subprocess.Popen(…)` or the like. */
export interface ProcessCall {
  /** A list of words, or a text. */
  command: Plain;
  node: SyntaxNode;
  usesShell: boolean;
  env: Map<string, Entry>;
}

/** The state of following a script. Nothing is run: only literals, names and a few pure built-ins are worked out. */
export interface Machine {
  script: Script;
  budget: Budget;
  depth: number;
  scope: Scope;
  environment: Mapping;
  /** What each imported name stands for: `environ` for `os.environ`. */
  imports: Map<string, string>;
  functions: Map<string, { node: SyntaxNode; scope: Scope; active?: boolean }>;
  /** Functions and methods that no call has reached yet. */
  unreached: Map<SyntaxNode, Scope>;
  engines: EngineCall[];
  processes: ProcessCall[];
  /** Inside a branch that may not run: what it has set. */
  uncertain?: { entries: Map<string, Entry>; key: string; node: SyntaxNode; before?: Value }[];
  evaluate(machine: Machine, node: SyntaxNode): Value;
  runBody(machine: Machine, body: SyntaxNode): void;
}

export function createMachine(script: Script, steps: Pick<Machine, "evaluate" | "runBody">): Machine {
  return {
    script,
    budget: new Budget(script),
    depth: 0,
    scope: { variables: new Map([["__name__", { value: { json: "__main__", node: script.root } }]]) },
    environment: { entries: new Map(), node: script.root },
    imports: new Map(),
    functions: new Map(),
    unreached: new Map(),
    engines: [],
    processes: [],
    ...steps,
  };
}

export function lookUp({ scope }: Machine, name: string): Value | undefined {
  let holder: Scope | undefined = scope;
  while (holder && !holder.variables.has(name)) holder = holder.outer;
  return holder?.variables.get(name)?.value;
}

/** Sets a variable or a key, or without an entry removes it. */
export function store(
  machine: Machine,
  entries: Map<string, Entry>,
  key: string,
  node: SyntaxNode,
  entry?: Entry,
): void {
  machine.uncertain?.push({ entries, key, node, before: entries.get(key)?.value });
  if (entry) entries.set(key, entry);
  else entries.delete(key);
}

/** A list of words that a branch only adds to keeps those that it had. */
function afterBranch(key: string, node: SyntaxNode, before: Value | undefined, after: Value | undefined): Value {
  const rest = unknownVariable(key, node);
  if (isMapping(before) || isMapping(after) || !Array.isArray(before?.json)) return rest;
  const { json, words = [] } = before;
  const isKept =
    typeof json[0] === "string" && words.length > 0 && words.every((word, at) => after?.words?.[at] === word);
  return isKept ? { json: [...json, rest.json], node, words: [...words, { value: rest, node }] } : rest;
}

/** Follows code that may or may not run. Afterwards, what it set is unknown. */
export function perhaps(machine: Machine, run: () => void): void {
  const { uncertain, scope } = machine;
  const changed: NonNullable<Machine["uncertain"]> = [];
  machine.uncertain = changed;
  run();
  machine.uncertain = uncertain;
  const done = new Map<Map<string, Entry>, Set<string>>();
  // The first change of a key knows what it held before the branch.
  for (const { entries, key, node, before } of changed) {
    if (done.get(entries)?.has(key)) continue;
    done.set(entries, (done.get(entries) ?? new Set<string>()).add(key));
    uncertain?.push({ entries, key, node, before });
    entries.set(key, { value: afterBranch(key, node, before, entries.get(key)?.value) });
  }
  if (scope.returned) scope.returned = unknownVariable("", scope.returned.node);
}

export function inScope<Result>(machine: Machine, scope: Scope, run: () => Result): Result {
  const previous = machine.scope;
  machine.scope = scope;
  const result = run();
  machine.scope = previous;
  return result;
}

/** Goes one level down the syntax, within the limits. */
export function descend<Result>(machine: Machine, node: SyntaxNode, run: () => Result): Result {
  machine.budget.spend(1, ++machine.depth, node);
  const result = run();
  machine.depth--;
  return result;
}
