import type { Function as FunctionNode } from "unbash";
import type { Surroundings } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Change, Text } from "../../text/text.ts";
import type { Word } from "../../text/word.ts";
import { type Variable, Variables } from "./variables.ts";

/** A shell's state, as far as the text tells it. Nothing is ever run. */
export interface Shell {
  paste: Paste;
  /** The text that the nodes being evaluated index. */
  script: Text;
  surroundings: Surroundings;
  variables: Variables;
  /** Names that were exported before they had a value. */
  marked: Set<string>;
  /** `set -a`. */
  exportsAll?: boolean;
  /** In a function: what its `local` variables hide. */
  shadowed?: Map<string, Variable | undefined>;
  functions: Map<string, { node: FunctionNode; script: Text; called: boolean }>;
  /** Undefined where the script's arguments are not in the text. */
  positional: readonly Word[] | undefined;
  /** The doubtful variables that the present command has read. */
  doubts: Set<string>;
  /** Adds a line after the latest `export`. */
  exportAfter?: (assignment: string) => Change;
}

export function subshell(shell: Shell): Shell {
  return { ...shell, variables: new Variables(shell.variables) };
}

/** Following commands costs far more than copying as many characters, and a refusal must come at once. */
const REPEAT_WEIGHT = 8;

/** Counts a further turn of a loop, or a further call of a function. */
export function spendOnRepeat({ paste }: Shell, { pos, end }: { pos: number; end: number }): void {
  paste.spend((end - pos) * REPEAT_WEIGHT);
}

export function setVariable(shell: Shell, name: string, values: readonly Word[]): Variable {
  const before = shell.variables.get(name);
  const variable = {
    values,
    remove: before?.remove,
    exported: before?.exported || shell.exportsAll || shell.marked.has(name),
    doubtful: shell.doubts.size > 0,
  };
  shell.variables.set(name, variable);
  return variable;
}

/** Undefined where it is not set in the text. */
export function valuesOf(shell: Shell, name: string): readonly Word[] | undefined {
  if (name === "@" || name === "*") return shell.positional;
  const word = /^[1-9]\d*$/.test(name) ? shell.positional?.[Number(name) - 1] : undefined;
  if (word) return [word];
  const variable = shell.variables.get(name);
  if (variable?.doubtful) shell.doubts.add(name);
  return variable?.values;
}
