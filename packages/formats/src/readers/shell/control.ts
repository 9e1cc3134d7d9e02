import type { AndOr, Case, CompoundList, For, If, PipelineNode } from "unbash";
import { unknown } from "../../text/unknown.ts";
import { rowOf, setUnknown } from "./assign.ts";
import { matches, type Outcome } from "./conditions.ts";
import { expandText, expandWords } from "./expand.ts";
import { type Shell, setVariable, spendOnRepeat, subshell } from "./state.ts";
import type { Variable } from "./variables.ts";

export type Run = (shell: Shell, node: PipelineNode | CompoundList) => Outcome;

interface Branch {
  taken(): Outcome;
  body: PipelineNode | CompoundList;
}

const MOST_ITERATIONS = 64;

function stringsOf(variable: Variable | undefined): string {
  return JSON.stringify(variable?.values.map(({ text }) => text.value) ?? null);
}

/**
 * After branches that we cannot decide, a variable keeps a value on which they agree. One that they may leave alone or
 * only add to stays as it was, marked as doubtful. Any other is unknown.
 */
function reconcile(shell: Shell, outcomes: readonly Shell[]): void {
  const changed = outcomes.flatMap(({ variables }) => (variables === shell.variables ? [] : [...variables.own]));
  for (const [name, sample] of new Map(changed)) {
    const before = shell.variables.get(name);
    const after = outcomes.map(({ variables }) => variables.get(name));
    shell.paste.spend(after.length * stringsOf(sample).length);
    const keeps = (variable: Variable | undefined): boolean =>
      stringsOf(variable).startsWith(stringsOf(before).slice(0, -2));
    if (new Set(after.map(stringsOf)).size === 1) shell.variables.set(name, sample);
    else if (before && (after.includes(before) || after.every(keeps)))
      shell.variables.set(name, { ...before, doubtful: true });
    else {
      shell.variables.set(name, sample);
      setUnknown(shell, name);
    }
  }
}

/** Runs the first branch that is taken, and each before it that may be, since any of those may start a server. */
export function runBranches(shell: Shell, branches: readonly Branch[], run: Run): void {
  const outcomes: Shell[] = [];
  let certain = false;
  for (const { taken, body } of branches) {
    const outcome = taken();
    if (outcome === false) continue;
    certain = outcome === true;
    const inner = certain && outcomes.length === 0 ? shell : subshell(shell);
    run(inner, body);
    if (inner !== shell) outcomes.push(inner);
    if (certain) break;
  }
  if (outcomes.length > 0) reconcile(shell, certain ? outcomes : [...outcomes, shell]);
}

export function runIf(shell: Shell, node: If, run: Run): void {
  const branches = [node, ...node.elif].map(
    ({ clause, then }): Branch => ({ taken: () => run(shell, clause), body: then }),
  );
  runBranches(shell, node.else ? [...branches, { taken: () => true, body: node.else }] : branches, run);
}

export function runCase(shell: Shell, node: Case, run: Run): void {
  const { value } = expandText(shell, node.word);
  const branches = node.items.map(({ pattern, body }): Branch => {
    const taken = (): Outcome => {
      const outcomes = pattern.map((word) => matches(shell, expandText(shell, word).value, value));
      return outcomes.includes(true) || (outcomes.includes(undefined) ? undefined : false);
    };
    return { taken, body };
  });
  runBranches(shell, branches, run);
}

/** An ordinary command is taken to succeed. Only a test leaves the way open. */
export function runAndOr(shell: Shell, { commands, operators }: AndOr, run: Run): Outcome {
  let outcome: Outcome = true;
  let open = false;
  for (const [index, command] of commands.entries()) {
    const wanted = operators[index - 1] !== "||";
    if (open) runBranches(shell, [{ taken: () => undefined, body: command }], run);
    else if ((outcome ?? true) === wanted) {
      outcome = run(shell, command);
      const isTest =
        command.type === "Command"
          ? /^(?:\[|test)$/.test(command.name?.value ?? "")
          : /^(?:Test|Arithmetic)Command$/.test(command.type);
      open = isTest && outcome === undefined;
    }
  }
  return outcome;
}

export function runFor(shell: Shell, node: For, run: Run): void {
  const row = rowOf(shell, node.wordlist ?? []);
  const words = node.wordlist?.flatMap((word, index) => expandWords(shell, word, { row, index })) ?? shell.positional;
  for (const [turn, word] of (words?.slice(0, MOST_ITERATIONS) ?? [undefined]).entries()) {
    if (turn > 0) spendOnRepeat(shell, node);
    if (word && !word.text.value.includes(unknown(""))) setVariable(shell, node.name.value, [word]);
    else setUnknown(shell, node.name.value);
    run(shell, node.body);
  }
}
