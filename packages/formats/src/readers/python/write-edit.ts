import type { SyntaxNode } from "@lezer/common";
import { givenValue, type Json, locate, type Settings } from "@rungs/planner/deployment";
import { holdsUnknown } from "../../arguments/values.ts";
import { type Change, lineEnd, lineStart } from "../../text/text.ts";
import type { EngineCall } from "./machine.ts";
import { addItem, change, indentAt, removeItem, removeStatement, replaceExpression, spell } from "./spelling.ts";
import { childrenOf, type Script, sourceOf } from "./syntax.ts";
import { type Entry, isMapping, type Mapping } from "./values.ts";

/** The expression that decides an entry: a constant's assignment, or the entry itself where its value is unknown. */
function decidingExpression({ value, site }: Entry): SyntaxNode | undefined {
  if (isMapping(value) || !holdsUnknown(value.json)) return value.node.type.is("Expression") ? value.node : undefined;
  if (site && "item" in site) return site.item.value;
  return (site?.statement.name === "AssignStatement" && site.statement.lastChild) || undefined;
}

/** Whether an expression is a constant's value, and the script has a further use for that constant. */
function isShared(script: Script, expression: SyntaxNode, use: SyntaxNode): boolean {
  if (use.from <= expression.from && expression.to <= use.to) return false;
  const target = expression.parent?.name === "AssignStatement" ? expression.parent.firstChild : undefined;
  const names = [use, target].flatMap((node) => (node?.name === "VariableName" ? sourceOf(script, node) : []));
  const mentions = new Map(names.map((name) => [name, 0]));
  script.root.cursor().iterate(({ name: type, node }) => {
    const isKeyword = node.parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp";
    const name = type === "VariableName" && !isKeyword ? sourceOf(script, node) : "";
    if (mentions.has(name)) mentions.set(name, (mentions.get(name) ?? 0) + 1);
  });
  return [...mentions.values()].some((times) => times > 2);
}

function writeEntry(script: Script, entry: Entry, value: Json | undefined): Change[] | undefined {
  const { site } = entry;
  if (value === undefined)
    return site && ["item" in site ? removeItem(script, site.item) : removeStatement(script, site.statement)];
  const deciding = decidingExpression(entry);
  const use = site && "item" in site ? site.item.value : undefined;
  const node = deciding && use && isShared(script, deciding, use) ? use : deciding;
  return node && [replaceExpression(script, node, entry.value, value)];
}

function addKey(script: Script, { brackets }: Mapping, key: string, value: Json | undefined): Change[] | undefined {
  if (brackets === undefined || value === undefined) return undefined;
  const around = sourceOf(script, brackets);
  const lead = brackets.name === "ArgList" ? `${key}=` : `${spell(key, around)}: `;
  return addItem(script, brackets, lead + spell(value, around));
}

function writeArgument(
  script: Script,
  owner: Mapping,
  keys: string[],
  depth: number,
  goal: Settings,
): Change[] | undefined {
  const key = keys[depth] ?? "";
  const value = givenValue(goal, keys.slice(0, depth + 1).join("."));
  const entry = owner.entries.get(key);
  if (entry === undefined) return addKey(script, owner, key, value);
  const inner =
    isMapping(entry.value) && depth + 1 < keys.length && writeArgument(script, entry.value, keys, depth + 1, goal);
  return inner || writeEntry(script, entry, value);
}

/** After the last variable that the script sets, or else before vLLM is imported, as it reads some on import. */
function addVariable(script: Script, engine: EngineCall, name: string, value: Json): Change[] | undefined {
  const code = script.text.value;
  const statements = childrenOf(script.root);
  const call = statements.findIndex(({ to }) => to > engine.settings.node.from);
  const before = statements.slice(0, call + 1);
  const assignment = (around: string): string => `os.environ[${spell(name, around)}] = ${spell(value, around)}`;
  const previous = before.slice(0, -1).findLast((statement) => sourceOf(script, statement).startsWith("os.environ["));
  if (previous) {
    const end = lineEnd(code, previous.to);
    return [
      change(script, end, end, `\n${indentAt(script, previous.from) ?? ""}${assignment(sourceOf(script, previous))}`),
    ];
  }
  const anchor = before.find((statement) => /^(?:from|import) vllm/.test(sourceOf(script, statement))) ?? before.at(-1);
  if (anchor === undefined) return undefined;
  const hasImport = /^[ \t]*import os$/m.test(code.slice(0, anchor.from));
  const lines = [...(hasImport ? [] : ["import os"]), assignment("")];
  const start = lineStart(code, anchor.from);
  return [
    change(script, start, start, lines.map((line) => `${indentAt(script, anchor.from) ?? ""}${line}\n`).join("")),
  ];
}

/** The changes that give one option the value that it has in `goal`, if there is a place to write it. */
export function writeOption(script: Script, engine: EngineCall, path: string, goal: Settings): Change[] | undefined {
  const { part, keys } = locate(path);
  if (part === "args") return writeArgument(script, engine.settings, keys, 0, goal);
  const [name = ""] = keys;
  const value = givenValue(goal, path);
  const entry = engine.env.get(name);
  if (entry) return writeEntry(script, entry, value);
  return value === undefined ? undefined : addVariable(script, engine, name, value);
}
