import type { Command, CommandNode, CompoundList, HereDoc } from "unbash";
import { remark } from "../../arguments/report.ts";
import { baseName } from "../../launch/beside.ts";
import type { Surroundings } from "../../launch/invocation.ts";
import { findProgram, type Host, runProgram, runsNothing } from "../../launch/program.ts";
import { copy, detached, join, type Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { show } from "../../text/unknown.ts";
import type { Word, WordRow } from "../../text/word.ts";
import { assignAll, assignPrefix, declare, environmentOf, rowOf } from "./assign.ts";
import { BUILTINS } from "./builtins.ts";
import { runBranches } from "./control.ts";
import { expandHereDocument, expandText, expandWords, printedBy } from "./expand.ts";
import { leave, withTarget } from "./paths.ts";
import {
  ARGUMENTS,
  type Definition,
  type Outcome,
  type Shell,
  setUnknown,
  spendOnRepeat,
  subshell,
  whereaboutsOf,
} from "./state.ts";
import type { Assigned } from "./variables.ts";

/** What a simple command needs from the evaluator around it. */
export interface Evaluator {
  host: Host;
  run(shell: Shell, node: CommandNode | CompoundList): Outcome;
  /** Runs a text in this same shell, as `eval` and `source` do. */
  include(shell: Shell, script: Text): Outcome;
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
  const before = output?.appends ? shell.paste.open(output.path, whereaboutsOf(shell)) : undefined;
  if (output?.appends && !before && shell.paste.files.has(name)) return;
  shell.paste.write(name, before ? join([copy(before), copy(contents)]) : contents);
}

/** A file that a command changes in a way that is not followed no longer holds what it did. */
function forgetChanged(shell: Shell, command: Command, [name = "", ...values]: readonly string[]): void {
  const isInPlace = /^(?:sed|perl|yq)$/.test(name) && values.some((value) => /^-[a-zA-Z]*i|^--in-?place/.test(value));
  const targets = isInPlace || name === "tee" ? values : /^(?:cp|mv|ln|install)$/.test(name) ? values.slice(-1) : [];
  const isCopy = name === "cp" && baseName(values.at(-2) ?? "") === baseName(values.at(-1) ?? "");
  for (const path of [...(isCopy ? [] : targets), outputOf(shell, command)?.path ?? ""])
    if (/\.(?:ya?ml|env|sh|conf)$/.test(path) && !path.startsWith("-")) shell.paste.forget(path);
}

/** `given` is undefined where the function was pasted without its call. */
export function callFunction(
  shell: Shell,
  definitions: readonly Definition[],
  given: readonly Word[] | undefined,
  evaluator: Evaluator,
): Outcome {
  const call = (caller: Shell, definition: Definition): Outcome => {
    const { node, script, isRunning } = definition;
    // A retry may go on any number of times, so what it assigns is unknown.
    if (isRunning && caller.isUndecided) {
      const body = script.value.slice(node.pos, node.end);
      for (const [name] of body.matchAll(/\b[A-Za-z_]\w*(?=[-+]?=|\+\+|--)/g)) setUnknown(caller, name);
      return undefined;
    }
    definition.isRunning = true;
    if (definition.called) spendOnRepeat(caller, node);
    definition.called = true;
    for (const [index, { place, outer = place }] of (given ?? []).entries()) {
      const item = outer?.row.items[outer.index];
      const scope = { script, from: node.pos, to: node.end };
      if (item) shell.paste.bind({ name: String(index + 1), script: outer.row.source, ...item, scope });
    }
    const shadowed: Assigned = new Map([[ARGUMENTS, caller.variables.get(ARGUMENTS)]]);
    const outcome = withTarget(caller, (inner, target) => {
      inner.variables.set(ARGUMENTS, given && { values: given, exported: false });
      return shell.paste.nest(() =>
        evaluator.run({ ...inner, script, shadowed, loops: [], return: target }, node.body),
      );
    });
    definition.isRunning = isRunning;
    for (const [local, variable] of shadowed) caller.variables.set(local, variable);
    return outcome;
  };
  return runBranches(
    shell,
    definitions.map((definition) => ({
      taken: () => definition === definitions.at(-1) || undefined,
      run: (caller) => call(caller, definition),
    })),
  );
}

/** `X=1 f` and `IFS=, read` run in this shell, and only their prefix is undone. */
function withTemporary(shell: Shell, command: Command, row: WordRow, work: () => Outcome): Outcome {
  const names = command.prefix.flatMap((node) => (node.type === "Assignment" ? node.name : []));
  const hidden = names.map((name) => [name, shell.variables.get(name)] as const);
  assignPrefix(shell, command, row);
  const outcome = work();
  for (const [name, variable] of hidden) shell.variables.set(name, variable);
  return outcome;
}

/** A here-string, or `< <(seq 8)`. */
function pipedInput(shell: Shell, { redirects }: Command): Text | undefined {
  const last = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (last?.type === "HereString" && last.target)
    return join([copy(expandText(shell, last.target)), copy(detached("\n"))]);
  const [part] = (last?.type === "Redirect" && last.target?.parts) || [];
  return part?.type === "ProcessSubstitution" ? printedBy(shell, part.script) : undefined;
}

const NO_ARGUMENTS = "The script takes arguments, and is read as run with none. Paste the line that calls it, too.";

function surroundingsOf(shell: Shell, command: Command, row: WordRow): Surroundings {
  const span = spanOf(shell.script, command.pos, command.end);
  const inner = command.prefix.length > 0 ? subshell(shell) : shell;
  assignPrefix(inner, command, row);
  const assumed = shell.attempt.assumedNoArguments ? [remark("note", NO_ARGUMENTS, span)] : [];
  return {
    ...shell.surroundings,
    ...whereaboutsOf(shell),
    environment: environmentOf(inner, command, row),
    span,
    remarks: [...shell.surroundings.remarks, ...assumed],
  };
}

/** With a space before or after it, the closing word closes nothing, and the rest of the script is swallowed. */
function reportUnclosed({ paste, script }: Shell, { body, delimiter, closing }: HereDoc): void {
  if (closing || paste.fault) return;
  for (const { 0: line, index } of body.text.matchAll(/.+/g)) {
    if (line.trim() !== delimiter?.value) continue;
    const text = `The spaces around this ${show(line.trim(), true)} keep it from ending the here-document, so the shell runs nothing below it. Remove them.`;
    paste.fault = errorAt(script, body.pos + index, text);
    return;
  }
}

/** Most of a long script: it starts nothing, writes no file, and assigns nothing as `${X:=8}` or `$((n++))` would. */
function isIdle({ script, functions }: Shell, { name, redirects, pos, end }: Command): boolean {
  const { text = ":" } = name ?? {};
  if (BUILTINS.has(text) || functions.has(text) || !runsNothing(text) || redirects.length > 0) return false;
  if (/^(?:sed|cp|mv|ln)$/.test(text)) return false;
  return !/\$\{\w+:?=|\$\(\(/.test(script.value.slice(pos, end));
}

const ALWAYS_SUCCEEDS = /^(?:echo|sleep)$/;

export function runCommand(shell: Shell, command: Command, evaluator: Evaluator): Outcome {
  const written = shell.script.value.slice(command.pos, command.end);
  if (!command.name) {
    assignAll(shell, command);
    return /\$\((?!\()|`/.test(written) ? undefined : true;
  }
  if (isIdle(shell, command)) return ALWAYS_SUCCEEDS.test(command.name.value) || undefined;
  const row = rowOf(shell, [...command.prefix, command.name, ...command.suffix]);
  if (/^(?:export|declare|typeset|local|readonly)$/.test(command.name.value)) {
    declare(shell, command, row);
    return true;
  }
  const words = wordsOf(shell, command, row);
  const [name = "", ...values] = words.map(({ text }) => text.value);
  const hereDocument = command.redirects.find((redirect) => redirect.type === "HereDoc");
  // `<<: *defaults` is YAML.
  if (hereDocument?.delimiter?.value === ":") return undefined;
  if (hereDocument) reportUnclosed(shell, hereDocument);
  const input = hereDocument && expandHereDocument(shell, hereDocument);
  const definitions = shell.functions.get(name);
  const builtin = BUILTINS.get(name);
  const rest = words.slice(1);
  if (definitions) return withTemporary(shell, command, row, () => callFunction(shell, definitions, rest, evaluator));
  if (builtin) {
    const piped = (): Text | undefined => input ?? pipedInput(shell, command);
    const call = { shell, words: rest, values, written, input: piped, include: evaluator.include };
    return withTemporary(shell, command, row, () => builtin(call));
  }
  const program = findProgram(words, shell.paste);
  if (program) {
    runProgram(program, words, () => surroundingsOf(shell, command, row), evaluator.host);
    if (name === "exec" && shell.isUndecided) leave(shell);
  } else if (input && (name === "ssh" || /(?:^|\/)(?:ba)?sh$/.test(values.at(-1) ?? name))) {
    if (values.includes("tee")) writeFile(shell, command, words, input);
    else evaluator.host.runScript(input, [], surroundingsOf(shell, command, row));
  } else if (input) writeFile(shell, command, words, input);
  else if (name === "echo" && words.length === 2 && words[1] && /\.ya?ml$/.test(outputOf(shell, command)?.path ?? "")) {
    writeFile(shell, command, words, join([copy(words[1].text), copy(detached("\n"))]));
  } else forgetChanged(shell, command, [name, ...values]);
  return undefined;
}
