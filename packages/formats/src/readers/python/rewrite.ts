import {
  applyEdits,
  type Edit,
  InputError,
  isJsonObject,
  type Json,
  type Settings,
  valueAt,
} from "@rungs/planner/deployment";
import type { ReadOptions, Rewrite } from "../../launch/types.ts";
import { applyChanges } from "../../text/trace.ts";
import { type ReadEngine, readEngines } from "./engines.ts";
import { writeOption } from "./write-edit.ts";

interface ReadScript {
  source: string;
  options: ReadOptions;
  engines: ReadEngine[];
}

/** Removing a key can uncover an earlier setting of it. */
const MOST_OVERRIDES = 8;

function differences(path: string, present: Json | undefined, goal: Json | undefined): string[] {
  if (!isJsonObject(present) || !isJsonObject(goal))
    return JSON.stringify(present) === JSON.stringify(goal) ? [] : [path];
  const keys = new Set([...Object.keys(present), ...Object.keys(goal)]);
  return [...keys].flatMap((key) =>
    differences(path ? `${path}.${key}` : key, valueAt(present, [key]), valueAt(goal, [key])),
  );
}

function pathsLeft(present: Settings, goal: Settings): string[] {
  return differences("", { ...present.args, env: present.env }, { ...goal.args, env: goal.env });
}

/** A key of an object that the text lacks is written by itself, as the script may hold that object with unknown keys. */
function firstKey(path: string, goal: Settings): string {
  const value = valueAt(goal.args, path.split("."));
  const [key] = isJsonObject(value) ? Object.keys(value) : [];
  return key === undefined ? path : firstKey(`${path}.${key}`, goal);
}

function shared(path: string, other: string): Rewrite {
  return {
    refused: `${path} comes from a variable that also decides ${other}. Give it a value of its own in the script first.`,
  };
}

function writeAll({ source, options, engines: original }: ReadScript, index: number, edits: readonly Edit[]): Rewrite {
  let text = source;
  let current = original[index] as ReadEngine;
  const goal = applyEdits(current.imported, edits);
  const attempts = new Map<string, number>();
  for (let left = pathsLeft(current.imported, goal); left[0] !== undefined; ) {
    const path = firstKey(left[0], goal);
    attempts.set(path, (attempts.get(path) ?? 0) + 1);
    const changes = writeOption(current.script, current.call, path, goal);
    const changed = changes && (attempts.get(path) ?? 0) <= MOST_OVERRIDES && applyChanges(text, changes);
    if (!changed)
      return {
        refused: `The script works out ${path} in a way that cannot be edited from here. Change it in the script.`,
      };
    text = changed;
    const engines = readEngines(text, options);
    // Variables belong to the process, so every engine of it sees a change to one.
    const othersKept = original.every(
      ({ imported }, other) =>
        other === index || differences("", imported.args, engines[other]?.imported.args).length === 0,
    );
    if (!othersKept || engines.length !== original.length) return shared(path, "another engine of this script");
    current = engines[index] as ReadEngine;
    const before = left;
    left = pathsLeft(current.imported, goal);
    const disturbed = left.find(
      (other) => !before.some((pending) => `${other}.`.startsWith(`${pending}.`) || pending.startsWith(`${other}.`)),
    );
    if (disturbed !== undefined) return shared(path, disturbed);
  }
  return { text };
}

/** Writes one option at a time and reads the script again after each, so what comes out is what was asked for. */
export function rewritePython(script: ReadScript, index: number, edits: readonly Edit[]): Rewrite {
  try {
    return writeAll(script, index, edits);
  } catch (error) {
    if (error instanceof InputError) return { refused: `The edited script could not be read back. ${error.message}` };
    throw error;
  }
}
