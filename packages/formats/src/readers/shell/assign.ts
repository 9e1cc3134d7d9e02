import type { Assignment, Command } from "unbash";
import type { Environment, EnvironmentVariable } from "../../launch/invocation.ts";
import { checkItemCount } from "../../text/limits.ts";
import { shellWord } from "../../text/quoting.ts";
import { insertAfter, type Row, removeItems } from "../../text/row.ts";
import { type Change, copy, detached, join, lineEnd, lineStart, type Text } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { WordRow } from "../../text/word.ts";
import { expandText, expandWords } from "./expand.ts";
import { unquoted } from "./quote.ts";
import { type Shell, setVariable } from "./state.ts";
import type { Variable } from "./variables.ts";

export function rowOf(shell: Shell, nodes: readonly { pos: number; end: number }[], continuation = " \\"): WordRow {
  checkItemCount(nodes.length);
  const items = nodes.map(({ pos, end }) => ({ from: pos, to: end }));
  return { source: shell.script, items, inline: " ", continuation, spell: shellWord };
}

export function assign(shell: Shell, { name, value, append, index }: Assignment): Variable {
  const before = shell.variables.get(name)?.values ?? [];
  if (value.type === "ArrayValue") {
    const row = rowOf(shell, value.elements, "");
    const words = value.elements.flatMap((element, position) => expandWords(shell, element, { row, index: position }));
    if (append) shell.paste.spend(before.length);
    return setVariable(shell, name, append ? [...before, ...words] : words);
  }
  let text = expandText(shell, value);
  if (append && before[0]) {
    shell.paste.spend(before[0].text.value.length);
    text = join([copy(before[0].text), copy(text)]);
  }
  // The output of a command is known by the name that it is given.
  if (index || text.value.includes(unknown(""))) {
    const named = index ? unknown(name) : text.value.replaceAll(unknown(""), unknown(name));
    text = join([{ ...copy(shell.script, value.pos, value.end, unquoted), value: named }]);
  }
  return setVariable(shell, name, [{ text }]);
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

/** `export`, `declare`, `local` and `readonly`. */
export function declare(shell: Shell, command: Command, row: WordRow): void {
  const flags = command.args
    .filter(({ text }) => text.startsWith("-"))
    .map(({ text }) => text)
    .join("");
  const isExport = command.name?.value === "export";
  const exports = isExport ? !flags.includes("n") : flags.includes("x");
  const { script } = shell;
  for (const [position, node] of command.suffix.entries()) {
    if (node.type !== "Assignment" && node.type !== "Word") continue;
    const name = node.type === "Assignment" ? node.name : node.value;
    if (command.name?.value === "local" && !shell.shadowed?.has(name))
      shell.shadowed?.set(name, shell.variables.get(name));
    const variable = node.type === "Assignment" ? assign(shell, node) : shell.variables.get(name);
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

export function setUnknown(shell: Shell, name: string): void {
  setVariable(shell, name, [{ text: detached(unknown(name)) }]);
}

/** What a command inherits. A new variable goes beside those that the text already sets. */
export function environmentOf(shell: Shell, command: Command, row: WordRow): Environment {
  const variables = new Map<string, EnvironmentVariable>();
  const all = shell.variables.all();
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
  return { variables, additions };
}
