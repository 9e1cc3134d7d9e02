import type { Assignment, Command, Word as WordNode } from "unbash";
import type { Environment, EnvironmentVariable } from "../../launch/invocation.ts";
import { checkItemCount } from "../../text/limits.ts";
import { shellWord, unquoted } from "../../text/quoting.ts";
import { insertAfter, type Row, removeItems } from "../../text/row.ts";
import { type Change, copy, detached, join, lineEnd, lineStart, slice, type Text } from "../../text/text.ts";
import { isUnknown, unknown } from "../../text/unknown.ts";
import type { Word, WordRow } from "../../text/word.ts";
import { arithmeticOfText, expandText, expandWords } from "./expand.ts";
import { computed, forgetAll, type Shell, setUnknown, setVariable } from "./state.ts";
import type { Variable } from "./variables.ts";

export function rowOf(shell: Shell, nodes: readonly { pos: number; end: number }[], continuation = " \\"): WordRow {
  checkItemCount(nodes.length);
  const items = nodes.map(({ pos, end }) => ({ from: pos, to: end }));
  return { source: shell.script, items, inline: " ", continuation, spell: shellWord };
}

function scalarOf(shell: Shell, { name, value, append }: Assignment, old: Word | undefined): Word {
  let text = expandText(shell, value);
  if (shell.variables.get(name)?.kind === "integer" && (append || !/^[1-9]\d*$/.test(text.value))) {
    const sum = `${append ? (old?.text.value ?? 0) : 0}+(${text.value || 0})`;
    text = detached(String(arithmeticOfText(shell, sum)));
  } else if (append && old) {
    shell.paste.spend(old.text.value.length);
    text = join([copy(old.text), copy(text)]);
  }
  if (!text.value.includes(unknown(""))) return { text };
  // The output of a command is known by the name that it is given.
  const named = text.value.replaceAll(unknown(""), unknown(name));
  return { text: join([{ ...copy(shell.script, value.pos, value.end, unquoted), value: named }]) };
}

function assign(shell: Shell, node: Assignment): Variable {
  const { name, value, append, index } = node;
  const { values: before = [], isUncounted, kind } = shell.variables.get(name) ?? {};
  shell.paste.bind({ name, script: shell.script, from: value.pos, to: value.end });
  shell.paste.spend(before.length);
  if (value.type === "ArrayValue") {
    const row = rowOf(shell, value.elements, "");
    const words = value.elements
      .flatMap((element, position) => expandWords(shell, element, { row, index: position }))
      .flatMap((word) => (word.text.value === unknown("") ? computed(unknown(name)) : word));
    // Only now, as expanding the elements can assign to other variables.
    if (kind === "integer" || value.elements.some(({ text }) => /^\[.*\]=/.test(text))) return setUnknown(shell, name);
    const all = append ? [...before, ...words] : words;
    const hasUnknown = all.some(({ text }) => isUnknown(text.value));
    return setVariable(shell, name, all, hasUnknown);
  }
  const position = index ? arithmeticOfText(shell, expandText(shell, index).value) : 0;
  const isPlaced = typeof position === "number" && position >= 0 && position <= before.length;
  const scalar = scalarOf(shell, node, isPlaced ? before[position] : undefined);
  if (!isPlaced || (index && isUncounted)) return setUnknown(shell, name);
  const values = before.toSpliced(position, 1, scalar);
  if (isUncounted) values.splice(1, values.length, ...computed(unknown(name)));
  return setVariable(shell, name, values, isUncounted);
}

/** Removes a statement with its line, or with the `&&` or `;` after it. */
function removeStatement(script: Text, { pos, end }: Command): Change {
  const from = lineStart(script.value, pos);
  const to = lineEnd(script.value, end);
  if (script.value.slice(from, pos).trim() === "" && /^\s*(?:#.*)?$/.test(script.value.slice(end, to))) {
    return { text: script, from, to: Math.min(to + 1, script.value.length), insert: "" };
  }
  const joiner = /^[ \t]*(?:&&|;(?!;))(?:\s|\\\n)*/.exec(script.value.slice(end))?.[0];
  return { text: script, from: pos, to: end + (joiner?.length ?? 0), insert: joiner ? "" : ":" };
}

function exportAfter(script: Text, { pos, end }: Command, assignment: string): Change {
  const head = script.value.slice(lineStart(script.value, pos), pos);
  const row: Row = { source: script, items: [{ from: pos, to: end }], inline: undefined, continuation: "" };
  const endsLine = /^\s*(?:#.*)?$/.test(script.value.slice(end, lineEnd(script.value, end)));
  return insertAfter(row, 0, `${endsLine && head.trim() === "" ? `\n${head}` : " && "}export ${assignment}`);
}

function setKind(shell: Shell, name: string, kind: Variable["kind"]): void {
  shell.variables.set(name, { values: [], exported: false, ...shell.variables.get(name), kind });
  if (kind === "opaque") setUnknown(shell, name);
}

/** `export "X=1"`, or `export $(cat .env)`, which may set anything. */
function declareComputed(shell: Shell, node: WordNode, exports: boolean): void {
  for (const { text } of expandWords(shell, node, { row: rowOf(shell, [node]), index: 0 })) {
    const name = /^\w+(?==)/.exec(text.value)?.[0];
    if (name && exports) shell.marked.add(name);
    if (name) setVariable(shell, name, [{ text: slice(text, name.length + 1) }]);
    else if (isUnknown(text.value)) forgetAll(shell);
  }
}

/** `export`, `declare`, `local` and `readonly`. */
export function declare(shell: Shell, command: Command, row: WordRow): void {
  const flags = command.args
    .filter(({ text }) => text.startsWith("-"))
    .map(({ text }) => text)
    .join("");
  const isExport = command.name?.value === "export";
  const exports = isExport ? !flags.includes("n") : flags.includes("x");
  const { script } = shell;
  const isLocal = /^(?:local|declare|typeset)$/.test(command.name?.value ?? "") && !flags.includes("g");
  const isFixed = command.name?.value === "readonly" || flags.includes("r");
  const kind = isExport ? undefined : /[Anlu]/.test(flags) ? "opaque" : flags.includes("i") ? "integer" : undefined;
  for (const [position, node] of command.suffix.entries()) {
    if (node.type !== "Assignment" && node.type !== "Word") continue;
    const name = node.type === "Assignment" ? node.name : node.value;
    if (!/^\w+$/.test(name)) {
      if (node.type === "Word" && !/^[-+]/.test(name)) declareComputed(shell, node, exports);
      continue;
    }
    // `local N=$((N++))` changes the variable that it hides.
    if (isLocal && /\$\(\(.*(?:\+\+|--|=)/.test(node.text.slice(0, 400))) setUnknown(shell, name);
    const outer = shell.variables.get(name);
    if (isLocal && shell.shadowed && !shell.shadowed.has(name)) {
      shell.shadowed.set(name, outer);
      // The value may still read the variable that it hides.
      const values = node.type === "Assignment" && !node.append ? (outer?.values.slice(0, 1) ?? []) : [];
      shell.variables.set(name, { values, exported: outer?.exported ?? false });
    }
    if (kind) setKind(shell, name, kind);
    if (kind === "opaque" && flags.includes("n") && node.type === "Assignment")
      setKind(shell, expandText(shell, node.value).value, kind);
    if (node.type === "Assignment") assign(shell, node);
    if (isFixed) setKind(shell, name, "readonly");
    const variable = shell.variables.get(name);
    const index = command.prefix.length + 1 + position;
    const remove = (): Change[] => [
      command.args.length > 1 ? removeItems(row, index) : removeStatement(script, command),
    ];
    if (exports && !variable) shell.marked.add(name);
    if (variable && (exports || isExport)) shell.variables.set(name, { ...variable, exported: exports, remove });
  }
  if (exports) shell.exportAfter = (assignment) => exportAfter(script, command, assignment);
}

/** `X=1` with no command. It reaches a program only if `X` is exported. */
export function assignAll(shell: Shell, command: Command): void {
  for (const node of command.prefix) {
    if (node.type !== "Assignment") continue;
    const variable = assign(shell, node);
    if (variable.exported && command.prefix.length === 1)
      variable.remove = () => [removeStatement(shell.script, command)];
  }
}

/** `X=1 command`: exported, for that command only. */
export function assignPrefix(inner: Shell, command: Command, row: WordRow): void {
  for (const [index, node] of command.prefix.entries()) {
    if (node.type !== "Assignment") continue;
    inner.variables.set(node.name, { ...assign(inner, node), exported: true, remove: () => [removeItems(row, index)] });
  }
}

/** What a command inherits. A new variable goes beside those that the text already sets. */
export function environmentOf(shell: Shell, command: Command, row: WordRow): Environment {
  const variables = new Map<string, EnvironmentVariable>();
  const all = shell.variables.since();
  shell.paste.spend(all.size * 16);
  for (const [name, variable] of all) {
    const word = variable?.exported && variable.values[0];
    if (word) variables.set(name, { value: word.text, remove: variable.remove ?? (() => []) });
  }
  const { script, exportAfter: afterExport, surroundings } = shell;
  const additions: Environment["additions"] = (name, value) => {
    const assignment = `${name}=${shellWord(value)}`;
    const { pos } = command;
    const prefixed = command.prefix.length > 0;
    const prefix = prefixed
      ? insertAfter(row, command.prefix.length - 1, ` ${assignment}`)
      : { text: script, from: pos, to: pos, insert: `${assignment} ` };
    const beside = afterExport ? [[afterExport(assignment)]] : [];
    return [...beside, ...surroundings.environment.additions(name, value), [prefix]];
  };
  return { variables, additions, isPartial: surroundings.environment.isPartial };
}
