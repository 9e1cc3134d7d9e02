import type { Function as FunctionNode } from "unbash";
import type { Whereabouts } from "../../launch/beside.ts";
import type { Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { type Change, detached, type Text } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import type { Word } from "../../text/word.ts";
import { type Assigned, type Variable, Variables } from "./variables.ts";

/** Whether a command succeeds. Undefined where the text does not tell. */
export type Outcome = boolean | undefined;

/** Where `break`, `continue` or `return` leads, with the state of each path that got there. */
export interface Target {
  base: Variables;
  arrivals: { assigned: Assigned; outcome: Outcome }[];
}

export interface Definition {
  node: FunctionNode;
  script: Text;
  called: boolean;
  isRunning?: boolean;
}

/** A script is first read as run with no arguments. If it then stops short of any launch, it is read leniently. */
export interface Attempt {
  /** The number of arguments is unknown, and a guard that would surely stop the script is passed. */
  isLenient: boolean;
  assumedNoArguments?: boolean;
  wasCutShort?: boolean;
}

/** A shell's state, as far as the text tells it. Nothing is ever run. */
export interface Shell {
  paste: Paste;
  attempt: Attempt;
  /** The text that the nodes being evaluated index. */
  script: Text;
  surroundings: Surroundings;
  variables: Variables;
  /** Names that were exported before they had a value. */
  marked: Set<string>;
  /** `set -a`. */
  exportsAll?: boolean;
  /** In a function: what its `local` variables hide. */
  shadowed?: Assigned;
  /** Several where undecided branches define one. */
  functions: Map<string, Definition[]>;
  /** On a path that may not be taken. */
  isUndecided?: boolean;
  /** The innermost last. */
  loops: readonly { break: Target; continue: Target }[];
  return?: Target;
  /** Adds a line after the latest `export`. */
  exportAfter?: (assignment: string) => Change;
}

/** The arguments are kept as a variable, so that branches and functions treat them like any other. */
export const ARGUMENTS = "@";
/** Set once something that is not at hand has run in this shell, and may have set any variable. */
export const UNSEEN_CODE = "(unseen)";
const DIRECTORY = "(directory)";
const ALWAYS_SET = /^(?:BASH\w*|HOME|HOSTNAME|PATH|PWD|USER|E?UID|OSTYPE|RANDOM|SECONDS|SHELL|[?$!0-])$/;

export function subshell(shell: Shell): Shell {
  return { ...shell, variables: new Variables(shell.variables) };
}

/** Following commands costs far more than copying as many characters, and a refusal must come at once. */
const REPEAT_WEIGHT = 8;

/** Counts a further turn of a loop, or a further call of a function. */
export function spendOnRepeat({ paste }: Shell, { pos, end }: { pos: number; end: number }): void {
  paste.spend((end - pos) * REPEAT_WEIGHT);
}

export function computed(value: string | number): Word[] {
  return [{ text: detached(String(value)) }];
}

export function setVariable(shell: Shell, name: string, values: readonly Word[], isUncounted = false): Variable {
  const before = shell.variables.get(name);
  if (before?.kind === "readonly") return before;
  const isOpaque = before?.kind === "opaque";
  const variable = {
    ...before,
    values: isOpaque ? computed(unknown(name)) : values,
    isUncounted: isUncounted || isOpaque,
    exported: name !== ARGUMENTS && Boolean(before?.exported || shell.exportsAll || shell.marked.has(name)),
  };
  shell.variables.set(name, variable);
  return variable;
}

export function setUnknown(shell: Shell, name: string): Variable {
  return setVariable(shell, name, computed(unknown(name)), true);
}

/** After code that is not at hand. */
export function forgetAll(shell: Shell): void {
  const names = [...shell.variables.since().keys()];
  shell.paste.spend(names.length * 16);
  for (const name of names) if (name !== ARGUMENTS && name !== "IFS" && name !== DIRECTORY) setUnknown(shell, name);
  shell.variables.set(UNSEEN_CODE, { values: [], exported: false });
}

export function whereaboutsOf({ variables, surroundings: { directory, mounts } }: Shell): Whereabouts {
  return { directory: variables.get(DIRECTORY)?.values[0]?.text.value ?? directory, mounts };
}

export function moveTo(shell: Shell, directory: string): undefined {
  shell.paste.spend(directory.length);
  shell.variables.set(DIRECTORY, { values: computed(directory), exported: false });
}

/** Undefined where they are not in the text, and cannot be taken for none. */
export function argumentsOf({ variables, attempt }: Shell): Variable | undefined {
  const given = variables.get(ARGUMENTS);
  if (given || attempt.isLenient) return given;
  attempt.assumedNoArguments = true;
  return { values: [], exported: false };
}

/** Undefined where nothing in the text sets it. */
export function valuesOf({ variables }: Shell, name: string): readonly Word[] | undefined {
  const given = variables.get(ARGUMENTS);
  if (name === "@" || name === "*") return given?.values;
  if (/^[1-9]\d*$/.test(name))
    return given?.isUncounted ? computed(unknown(name)) : given?.values.slice(Number(name) - 1, Number(name));
  const mayBeSet = (): boolean => ALWAYS_SET.test(name) || variables.get(UNSEEN_CODE) !== undefined;
  return variables.get(name)?.values ?? (mayBeSet() ? computed(unknown(name)) : undefined);
}
