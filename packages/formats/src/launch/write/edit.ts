import { type Edit, isJsonObject, type Json, locate, type Settings, valueAt } from "@rungs/planner/deployment";
import { flagOf } from "../../arguments/grammar.ts";
import { replace } from "../../text/trace.ts";
import type { Imported } from "../import-invocation.ts";
import { NO_ENVIRONMENT } from "../invocation.ts";
import { type Attempt, editOption } from "./options.ts";

function isSame(one: Json | undefined, other: Json | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object" || one === null || other === null) return one === other;
  const [entries, others] = [Object.entries(one), new Map(Object.entries(other))];
  return (
    Array.isArray(one) === Array.isArray(other) &&
    entries.length === others.size &&
    entries.every(([key, value]) => isSame(value, others.get(key)))
  );
}

export function hasSettings(launch: Imported | undefined, { args, env }: Settings): boolean {
  return launch !== undefined && isSame(launch.imported.args, args) && isSame(launch.imported.env, env);
}

export function nameOf(path: string): string {
  const { part, keys } = locate(path);
  return part === "env" ? keys.join(".") : keys.length === 1 ? flagOf(path) : path;
}

/** An object over an object is an edit for each key that differs, so that the others keep their bytes. */
export function leafEdits({ path, value }: Edit, current: Json | undefined): Edit[] {
  if (!isJsonObject(value) || !isJsonObject(current) || Object.keys(value).length === 0) return [{ path, value }];
  const keys = [...new Set([...Object.keys(value), ...Object.keys(current)])];
  if (keys.some((key) => key.includes(".")) || Object.values(value).includes(null)) return [{ path, value }];
  return keys.flatMap((key) =>
    leafEdits({ path: `${path}.${key}`, value: valueAt(value, [key]) ?? null }, valueAt(current, [key])),
  );
}

function editVariable({ invocation: { environment } }: Imported, name: string, value: string | undefined): Attempt[] {
  const variable = environment.variables.get(name);
  if (value === undefined) return variable ? [variable.remove()] : [];
  return [...(variable ? [[replace(variable.value, value)]] : []), ...environment.additions(name, value)];
}

export function candidatesFor(launch: Imported, { path }: Edit, wanted: Settings): Attempt[] {
  const { part, keys } = locate(path);
  const [name = ""] = keys;
  if (part === "env") return editVariable(launch, name, wanted.env[name]);
  // Removing the last key of an object removes the object, unless it holds more that we cannot read.
  const holdsMore = (length: number): boolean =>
    launch.parsed.unreadable.some((other) => other !== path && other.startsWith(`${keys.slice(0, length).join(".")}.`));
  const gone = keys.findIndex(
    (_, index) => valueAt(wanted.args, keys.slice(0, index + 1)) === undefined && !holdsMore(index + 1),
  );
  return editOption(
    launch,
    gone < 0 ? keys : keys.slice(0, gone + 1),
    valueAt(wanted.args, [name]) ?? (gone === 0 ? undefined : {}),
  );
}

/** The command line may override a config file. Within one of the two, an option stands once. */
function timesWritten({ parsed }: Imported, path: string): number {
  const uses = parsed.uses.get(path.split(".", 1)[0] ?? path) ?? [];
  return uses.filter(({ keys, words }) => keys.length === 0 && !words[0].pair).length;
}

/** Whether a launch is the old one with this edit and no other change. */
export function isEdited(
  before: Imported,
  after: Imported | undefined,
  { path, value }: Edit,
  wanted: Settings,
): boolean {
  if (!after || !hasSettings(after, wanted)) return false;
  const replaced = (other: string): boolean =>
    `${other}.`.startsWith(`${path}.`) || (value !== null && path.startsWith(`${other}.`));
  const stillUnreadable = before.parsed.unreadable.filter((other) => !replaced(other));
  return (
    after.imported.model_name === before.imported.model_name &&
    isSame(after.parsed.unreadable.toSorted(), stillUnreadable.sort()) &&
    timesWritten(after, path) <= Math.max(1, timesWritten(before, path)) &&
    (before.imported.rejected !== undefined || after.imported.rejected === undefined)
  );
}

/** Why one key of an option cannot even be tried. */
export function whyHidden({ parsed, imported }: Imported, { path }: Edit): string | undefined {
  const [option = ""] = path.split(".", 1);
  if (option === path || !parsed.unreadable.includes(option) || imported.rejected) return undefined;
  return `${flagOf(option)} comes from a variable that this text does not set, so one key of it cannot be changed. Set the variable, or give the whole option.`;
}

export function whyNot({ invocation }: Imported, { path, value }: Edit): string {
  const name = nameOf(path);
  if (path.startsWith("env.") && invocation.environment === NO_ENVIRONMENT) {
    return `A config file holds no variables. Set ${name}=${value} where the server is started.`;
  }
  return `${name} cannot be ${value === null ? "removed" : "set"} here without changing something else: it comes from a file or variable that is outside this text, or that something else uses too. Change it there.`;
}
