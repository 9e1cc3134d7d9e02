import {
  applyEdits,
  type Edit,
  givenValue,
  InputError,
  isJsonObject,
  type Json,
  locate,
  type Settings,
  valueAt,
} from "@rungs/planner/deployment";
import { flagOf } from "../../arguments/grammar.ts";
import { applyChanges, replace } from "../../text/trace.ts";
import type { Imported } from "../import-invocation.ts";
import { NO_ENVIRONMENT } from "../invocation.ts";
import { nameNodes } from "../nodes.ts";
import type { Rewrite } from "../types.ts";
import { type Candidate, editOption } from "./options.ts";

/** A text and what it reads as. */
interface Draft {
  text: string;
  launches: Imported[];
  notes: string[];
}

export type Reread = (text: string) => Imported[];

/** A variable may be exported several times, and each removal uncovers the one before. */
const MOST_PASSES = 8;

/** How many variables a change is followed through: all the way first, then less far where that changes too much. */
const HOPS = [Number.POSITIVE_INFINITY, 2, 1, 0];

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

function nameOf(path: string): string {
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

function editVariable({ invocation: { environment } }: Imported, name: string, value: string | undefined): Candidate[] {
  const variable = environment.variables.get(name);
  if (value === undefined) return variable ? [variable.remove()] : [];
  return [...(variable ? [[replace(variable.value, value)]] : []), ...environment.additions(name, value)];
}

export function candidatesFor(launch: Imported, { path }: Edit, wanted: Settings): Candidate[] {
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

export function tryReading(text: string, reread: Reread): Imported[] {
  try {
    return reread(text);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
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
    (before.imported.rejected !== undefined || after.imported.rejected === undefined)
  );
}

/** The texts that the candidates give, read again, best first. */
function* attempts(draft: Draft, candidates: readonly Candidate[], name: string, reread: Reread): Generator<Draft> {
  const tried = new Set([draft.text]);
  for (const changes of candidates) {
    for (const hops of HOPS) {
      const text = applyChanges(draft.text, changes, hops);
      if (text === undefined || tried.has(text)) continue;
      tried.add(text);
      const launches = tryReading(text, reread);
      const why = `${name} came from a variable that sets more than that, so the new value is written in its place.`;
      if (launches.length === draft.launches.length)
        yield { text, launches, notes: hops === HOPS[0] ? draft.notes : [...draft.notes, why] };
    }
  }
}

/** Nodes of one group must agree, so what they share may change for all of them. */
function sparesOthers(before: Draft, after: Draft, index: number): boolean {
  const groups = nameNodes(before.launches).map(({ group }) => group);
  const mayChange = (other: number): boolean =>
    other === index || (groups[index] !== undefined && groups[other] === groups[index]);
  return before.launches.every(
    ({ imported }, other) => mayChange(other) || hasSettings(after.launches[other], imported),
  );
}

function whyNot({ invocation }: Imported, { path, value }: Edit): string {
  const name = nameOf(path);
  if (path.startsWith("env.") && invocation.environment === NO_ENVIRONMENT) {
    return `A config file holds no variables. Set ${name}=${value} where the server is started.`;
  }
  return `${name} cannot be ${value === null ? "removed" : "set"} here without changing something else: it comes from a file or variable that is outside this text, or that other options share. Change it there.`;
}

function applyEdit(draft: Draft, index: number, edit: Edit, reread: Reread, pass = 1): Draft | { refused: string } {
  const launch = draft.launches[index] as Imported;
  const wanted = applyEdits(launch.imported, [edit]);
  if (isEdited(launch, launch, edit, wanted)) return draft;
  const name = nameOf(edit.path);
  const [option = ""] = edit.path.split(".", 1);
  if (option !== edit.path && launch.parsed.unreadable.includes(option) && !launch.imported.rejected) {
    return {
      refused: `${flagOf(option)} comes from a variable that this text does not set, so one key of it cannot be changed. Set the variable, or give the whole option.`,
    };
  }
  let shared: Draft | undefined;
  let failed: Draft | undefined;
  for (const attempt of attempts(draft, candidatesFor(launch, edit, wanted), name, reread)) {
    if (!isEdited(launch, attempt.launches[index], edit, wanted)) failed ??= attempt;
    else if (sparesOthers(draft, attempt, index)) return attempt;
    else shared ??= attempt;
  }
  if (shared)
    return { ...shared, notes: [...shared.notes, `Other launches in this text share ${name}, and change with it.`] };
  if (failed && option === "env" && edit.value === null && pass < MOST_PASSES)
    return applyEdit(failed, index, edit, reread, pass + 1);
  return { refused: (!launch.imported.rejected && failed?.launches[index]?.imported.rejected) || whyNot(launch, edit) };
}

/** A value that the script was given from outside, such as `$3`, stops following it once it is written out. */
function noteOnVariable({ text, launches }: Omit<Draft, "notes">, index: number, { path, value }: Edit): string[] {
  const { parsed, spans } = launches[index] as Imported;
  const span = parsed.unreadable.includes(path) && value !== null ? spans[path] : undefined;
  const variable = span && /\$(?:\w{1,60}|\{[^}]{1,60}\}|\([^)]{1,60}\)+)/.exec(text.slice(span.from, span.to))?.[0];
  return variable ? [`${nameOf(path)} no longer follows ${variable}: the new value is written in its place.`] : [];
}

/** Makes each edit in the least intrusive way that, read again, gives exactly the edited deployment. */
export function rewrite(
  original: Omit<Draft, "notes">,
  index: number,
  edits: readonly Edit[],
  reread: Reread,
): Rewrite {
  let draft: Draft = { ...original, notes: [] };
  for (const edit of edits) {
    for (const leaf of leafEdits(edit, givenValue((draft.launches[index] as Imported).imported, edit.path))) {
      const next = applyEdit(draft, index, leaf, reread);
      if ("refused" in next) return next;
      draft = next;
    }
  }
  draft.notes.push(...edits.flatMap((edit) => noteOnVariable(original, index, edit)));
  return { text: draft.text, ...(draft.notes.length > 0 && { note: draft.notes.join(" ") }) };
}
