import type { AndOr, Case, CaseItem, CompoundList, If, PipelineNode } from "unbash";
import { matches } from "./conditions.ts";
import { expandText } from "./expand.ts";
import { endOf, meet, perhaps, undecided } from "./paths.ts";
import type { Outcome, Shell } from "./state.ts";
import type { Assigned } from "./variables.ts";

export type Run = (shell: Shell, node: PipelineNode | CompoundList) => Outcome;

interface Branch {
  taken(shell: Shell): Outcome;
  run(shell: Shell): Outcome;
}

/** Runs the first branch that is taken, and each before it that may be, since any of those may start a server. */
export function runBranches(shell: Shell, branches: readonly Branch[]): Outcome {
  const ends: Assigned[] = [];
  /** The path on which no branch so far was taken. */
  let rest = shell;
  for (const { taken, run } of branches) {
    const outcome = taken(rest);
    if (rest.variables.isLeft) break;
    if (outcome === false) continue;
    if (outcome === true && rest === shell) return run(shell);
    if (rest === shell) rest = undecided(shell);
    const inner = outcome ? rest : undecided(rest);
    run(inner);
    if (outcome) break;
    if (!inner.variables.isLeft) ends.push(inner.variables.since(shell.variables));
  }
  if (rest === shell) return true;
  meet(shell, [...ends, ...endOf(rest)]);
  return undefined;
}

export function runIf(shell: Shell, node: If, run: Run): Outcome {
  const otherwise = node.else ? [{ clause: undefined, body: node.else }] : [];
  const arms = [...[node, ...node.elif].map(({ clause, then }) => ({ clause, body: then })), ...otherwise];
  return runBranches(
    shell,
    arms.map(({ clause, body }) => ({
      taken: (inner) => (clause ? run(inner, clause) : true),
      run: (inner) => run(inner, body),
    })),
  );
}

export function runCase(shell: Shell, { word, items }: Case, run: Run): Outcome {
  const { value } = expandText(shell, word);
  const isMatch = (inner: Shell, { pattern }: CaseItem): Outcome => {
    const outcomes = pattern.map((each) => matches(inner, expandText(inner, each), value));
    return outcomes.includes(true) || (outcomes.includes(undefined) ? undefined : false);
  };
  if (items.some(({ terminator = ";;" }) => terminator !== ";;")) {
    for (const { body } of items) perhaps(shell, (inner) => run(inner, body));
    return undefined;
  }
  return runBranches(
    shell,
    items.map((item) => ({ taken: (inner) => isMatch(inner, item), run: (inner) => run(inner, item.body) })),
  );
}

/** Within a run of one operator, a command sees what those before it assigned. After the run, that may be unknown. */
export function runAndOr(shell: Shell, { commands, operators }: AndOr, run: Run): Outcome {
  let outcome: Outcome = true;
  let path = shell;
  let stops: Assigned[] = [];
  for (const [index, command] of commands.entries()) {
    const operator = operators[index - 1] ?? "&&";
    const wanted = operator === "&&";
    if (outcome !== !wanted && !path.variables.isLeft) {
      if (outcome === undefined) {
        if (path === shell) path = undecided(shell);
        stops.push(...endOf(path));
      }
      outcome = run(path, command);
    }
    if (path === shell || operators[index] === operator) continue;
    meet(shell, [...stops, ...endOf(path)]);
    outcome = outcome === !wanted || path.variables.isLeft ? !wanted : undefined;
    [path, stops] = [shell, []];
  }
  return outcome;
}
