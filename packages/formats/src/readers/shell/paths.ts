import { copy, detached, join } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { computed, type Outcome, type Shell, subshell, type Target } from "./state.ts";
import type { Assigned, Variable } from "./variables.ts";

export function spelling(variable: Variable | undefined): string {
  return JSON.stringify([variable?.exported, variable?.kind, variable?.values.map(({ text }) => text.value)]);
}

/** The words that every path keeps, where paths only add further ones, as to a list of options. */
function keptWords(name: string, before: Variable | undefined, after: readonly (Variable | undefined)[]): Word[] {
  const rest = unknown(name);
  const old = before?.values ?? [];
  const [first] = old;
  const all = after.map((variable) => variable?.values.map(({ text }) => text.value) ?? []);
  if (!first || after.some((variable) => variable?.exported !== before?.exported)) return computed(rest);
  const isMarked = old.at(-1)?.text.value.endsWith(rest);
  if (all.every((values) => old.every(({ text }, index) => text.value === values[index])))
    return [...old, ...(isMarked ? [] : computed(rest))];
  const addsWords = ([value, other]: string[]): boolean =>
    other === undefined && `${value} `.startsWith(`${first.text.value} `);
  if (old.length > 1 || !all.every(addsWords)) return computed(rest);
  return isMarked ? [first] : [{ text: join([copy(first.text), copy(detached(` ${rest}`))]) }];
}

/** Where paths meet, a variable keeps a value on which they all agree. Any other is unknown. */
export function meet(shell: Shell, paths: readonly Assigned[]): void {
  const { variables, paste } = shell;
  if (paths.length === 0) variables.isLeft = true;
  for (const name of new Set(paths.flatMap((path) => [...path.keys()]))) {
    const before = variables.get(name);
    const after = paths.map((path) => (path.has(name) ? path.get(name) : before));
    const spellings = new Set(paths.length > 1 ? after.map(spelling) : []);
    for (const { length } of spellings) paste.spend(length + paths.length);
    if (spellings.size <= 1) variables.set(name, after[0]);
    else {
      variables.set(name, {
        values: keptWords(name, before, after),
        isUncounted: true,
        exported: after.some((variable) => variable?.exported),
        remove: after.find((variable) => variable?.remove)?.remove,
        kind: after.some((variable) => variable?.kind !== after[0]?.kind) ? "opaque" : after[0]?.kind,
      });
    }
  }
}

export function undecided(shell: Shell): Shell {
  return { ...subshell(shell), isUndecided: true };
}

/** What a path has assigned, or nothing where it has left. */
export function endOf({ variables, paste }: Shell): Assigned[] {
  paste.spend(variables.own.size * 16);
  return variables.isLeft ? [] : [new Map(variables.own)];
}

/** Runs something that may or may not run. */
export function perhaps(shell: Shell, work: (inner: Shell) => void): void {
  const inner = undecided(shell);
  work(inner);
  meet(shell, [new Map(), ...endOf(inner)]);
}

/** Leaves the path for a target. Without one, the shell ends. */
export function leave(shell: Shell, target?: Target, outcome?: Outcome): void {
  const assigned = target && shell.variables.since(target.base);
  if (assigned) target.arrivals.push({ assigned, outcome });
  shell.paste.spend((assigned?.size ?? 0) * 16);
  shell.variables.isLeft = true;
}

/** Runs something that can be left early, and goes on from wherever it may have ended. */
export function withTarget(shell: Shell, work: (inner: Shell, target: Target) => Outcome): Outcome {
  const target: Target = { base: shell.variables, arrivals: [] };
  const inner = subshell(shell);
  const last = work(inner, target);
  if (!inner.variables.isLeft) target.arrivals.push({ assigned: inner.variables.own, outcome: last });
  meet(
    shell,
    target.arrivals.map(({ assigned }) => assigned),
  );
  const [outcome, ...others] = new Set(target.arrivals.map((arrival) => arrival.outcome));
  return others.length === 0 ? outcome : undefined;
}
