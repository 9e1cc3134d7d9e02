import type { Command, CommandNode, CompoundList, HereDoc } from "unbash";
import { remark } from "../../arguments/report.ts";
import type { Surroundings } from "../../launch/invocation.ts";
import { baseName } from "../../launch/paste.ts";
import { findProgram, type Host, runProgram, runsNothing } from "../../launch/program.ts";
import { copy, detached, join, type Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { show } from "../../text/unknown.ts";
import type { Word, WordRow } from "../../text/word.ts";
import { assignAll, assignPrefix, declare, environmentOf, rowOf, setUnknown } from "./assign.ts";
import { type Outcome, testWords } from "./conditions.ts";
import { expandHereDocument, expandText, expandWords } from "./expand.ts";
import { type Shell, setVariable, spendOnRepeat, subshell } from "./state.ts";

/** What a simple command needs from the evaluator around it. */
export interface Evaluator {
  host: Host;
  run(shell: Shell, node: CommandNode | CompoundList): Outcome;
  /** Runs a text in this same shell, as `eval` and `source` do. */
  include(shell: Shell, script: Text): void;
}

function wordsOf(shell: Shell, command: Command, row: WordRow): Word[] {
  const words: Word[] = [];
  let index = command.prefix.length;
  for (const node of [command.name, ...command.suffix]) {
    const place = { row, index: index++ };
    if (node?.type === "Word") for (const word of expandWords(shell, node, place)) words.push(word);
    else if (node?.type === "Assignment")
      words.push({ text: expandText(shell, { pos: node.pos, end: node.end }), place });
  }
  return words;
}

function outputOf(shell: Shell, { redirects }: Command): { path: string; appends: boolean } | undefined {
  const output = redirects.findLast(({ operator, descriptor }) => /^>[>|]?$/.test(operator) && !descriptor);
  if (output?.type !== "Redirect" || !output.target) return undefined;
  return { path: expandText(shell, output.target).value, appends: output.operator === ">>" };
}

function writeFile(shell: Shell, command: Command, words: readonly Word[], contents: Text): void {
  const output = outputOf(shell, command);
  const teed = words.some(({ text }) => text.value === "tee") ? words.at(-1)?.text.value : undefined;
  // With no file, as in `kubectl apply -f - <<EOF`, it is kept under a name of its own.
  const name = baseName(teed ?? output?.path ?? `input-${command.pos}.yaml`);
  const before = output?.appends ? shell.paste.files.get(name) : undefined;
  shell.paste.write(name, before ? join([copy(before), copy(contents)]) : contents);
}

export function callFunction(shell: Shell, name: string, positional: Shell["positional"], evaluator: Evaluator): void {
  const definition = shell.functions.get(name);
  if (!definition) return;
  const { node, script } = definition;
  if (definition.called) spendOnRepeat(shell, node);
  definition.called = true;
  const shadowed: Shell["shadowed"] = new Map();
  const inner = { ...shell, script, positional, shadowed };
  shell.paste.nest(() => evaluator.run(inner, node.body));
  for (const [local, variable] of shadowed) shell.variables.set(local, variable);
}

function runBuiltin(shell: Shell, [first, ...rest]: readonly Word[], evaluator: Evaluator): Outcome {
  const values = rest.map(({ text }) => text.value);
  const names = (): string[] => values.filter((value) => /^[A-Za-z_]\w*$/.test(value));
  switch (first?.text.value) {
    case "true":
    case ":":
      return true;
    case "false":
      return false;
    case "[":
      return testWords(shell, values.slice(0, -1));
    case "test":
      return testWords(shell, values);
    case "unset":
      for (const name of names()) shell.variables.set(name, undefined);
      return true;
    case "read":
      for (const name of names()) setUnknown(shell, name);
      return undefined;
    case "shift":
      shell.positional = shell.positional?.slice(Number(values[0] ?? 1));
      return true;
    case "set":
      if (values[0] === "--") shell.positional = rest.slice(1);
      else {
        const sign = /(?:^| )([-+])[a-z]{0,16}(?:a|o allexport)/.exec(values.join(" "))?.[1];
        if (sign) shell.exportsAll = sign === "-";
      }
      return true;
    case "source":
    case ".": {
      const file = shell.paste.files.get(baseName(values[0] ?? ""));
      if (file) evaluator.include(shell, file);
      return true;
    }
    case "eval":
      evaluator.include(shell, join(rest.flatMap(({ text }) => [copy(text), copy(detached(" "))]).slice(0, -1)));
      return undefined;
    default:
      return undefined;
  }
}

function surroundingsOf(shell: Shell, command: Command, row: WordRow): Surroundings {
  const span = spanOf(shell.script, command.pos, command.end);
  const doubts = [...shell.doubts].map((name) =>
    remark(
      "note",
      `The script may change ${name} under a condition that the text does not settle. Rungs reads it as unchanged.`,
      span,
    ),
  );
  return {
    ...shell.surroundings,
    environment: environmentOf(shell, command, row),
    span,
    remarks: [...shell.surroundings.remarks, ...doubts],
  };
}

/** With a space before or after it, the closing word closes nothing, and the rest of the script is swallowed. */
function reportUnclosed({ paste, script }: Shell, { body, delimiter, closing }: HereDoc): void {
  if (closing || paste.fault) return;
  for (const { 0: line, index } of body.text.matchAll(/.+/g)) {
    if (line.trim() !== delimiter?.value) continue;
    const text = `The spaces around this ${show(line.trim())} keep it from ending the here-document, so the shell runs nothing below it. Remove them.`;
    paste.fault = errorAt(script, body.pos + index, text);
    return;
  }
}

/** Most of a long script: it starts nothing, writes no file, and assigns nothing as `${X:=8}` or `$((n++))` would. */
function isIdle({ script, functions }: Shell, { name, redirects, pos, end }: Command): boolean {
  const { text = ":" } = name ?? {};
  if (text === ":" || functions.has(text) || !runsNothing(text) || redirects.length > 0) return false;
  return !/\$\{\w+:?=|\$\(\(/.test(script.value.slice(pos, end));
}

export function runCommand(shell: Shell, command: Command, evaluator: Evaluator): Outcome {
  if (shell.doubts.size > 0) shell.doubts.clear();
  if (!command.name) {
    assignAll(shell, command);
    return true;
  }
  if (isIdle(shell, command)) return undefined;
  const row = rowOf(shell, [...command.prefix, command.name, ...command.suffix]);
  if (/^(?:export|declare|typeset|local|readonly)$/.test(command.name.value)) {
    declare(shell, command, row);
    return true;
  }
  const words = wordsOf(shell, command, row);
  const name = words[0]?.text.value ?? "";
  const hereDocument = command.redirects.find((redirect) => redirect.type === "HereDoc");
  if (hereDocument) reportUnclosed(shell, hereDocument);
  const input = hereDocument && expandHereDocument(shell, hereDocument);
  const withPrefix = (): Shell => {
    const inner = command.prefix.length > 0 ? subshell(shell) : shell;
    assignPrefix(inner, command, row);
    return inner;
  };
  const program = findProgram(words, shell.paste);
  if (input && name === "read") setVariable(shell, words.at(-1)?.text.value ?? "", [{ text: input }]);
  else if (shell.functions.has(name)) callFunction(withPrefix(), name, words.slice(1), evaluator);
  else if (program && !/^(?:eval|source|\.|set|\[|test)$/.test(name)) {
    runProgram(program, words, () => surroundingsOf(withPrefix(), command, row), evaluator.host);
  } else if (input && (name === "ssh" || /(?:^|\/)(?:ba)?sh$/.test(words.at(-1)?.text.value ?? ""))) {
    if (words.some(({ text }) => text.value === "tee")) writeFile(shell, command, words, input);
    else evaluator.host.runScript(input, [], surroundingsOf(withPrefix(), command, row));
  } else if (input) writeFile(shell, command, words, input);
  else if (name === "echo" && words.length === 2 && words[1] && /\.ya?ml$/.test(outputOf(shell, command)?.path ?? "")) {
    writeFile(shell, command, words, join([copy(words[1].text), copy(detached("\n"))]));
  } else return runBuiltin(shell, words, evaluator);
  return undefined;
}
