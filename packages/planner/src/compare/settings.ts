import {
  type Deployment,
  type Edit,
  givenValue,
  isJsonObject,
  type Json,
  type JsonObject,
  OPTION_PATHS,
  OPTIONS,
} from "../deployment/index.ts";
import { publicName } from "../deployment/public-path.ts";
import { findRelease } from "../engines/index.ts";

export interface SettingChange {
  label: string;
  /** An option's path, where the setting is one. */
  path?: string;
  /** Absent where it is not set. */
  before?: string;
  after?: string;
}

function show(value: Json | undefined): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  return Array.isArray(value) ? `[${value.map(show).join(", ")}]` : JSON.stringify(value);
}

function modelChanges({ model: before }: Deployment, { model: after }: Deployment): SettingChange[] {
  const names = { before: before.name ?? before.architecture, after: after.name ?? after.architecture };
  if (names.before !== names.after) return [{ label: "Model", ...names }];
  const facts = Object.keys({ ...before, ...after }) as (keyof typeof before)[];
  return facts.map((fact) => ({ label: `Model's ${fact}`, before: show(before[fact]), after: show(after[fact]) }));
}

/** What was set differently, of all that a rule reads. */
export function changedSettings(before: Deployment, after: Deployment): SettingChange[] {
  const both = (value: (deployment: Deployment) => string | undefined): Omit<SettingChange, "label"> => ({
    before: value(before),
    after: value(after),
  });
  const options = OPTION_PATHS.map((path): SettingChange => {
    const { label, type } = OPTIONS[path];
    // Only what a link keeps: the baseline may come from one, and the comparison may be shared.
    const shown = (value: Json | undefined): string | undefined => {
      if (value === undefined) return undefined;
      if (type.kind === "opaque") return typeof type.standIn === "function" ? show(type.standIn(value)) : "given";
      return type.kind === "path" ? publicName(String(value)) || "custom" : show(value);
    };
    return { label, path, ...both((deployment) => shown(givenValue(deployment, path))) };
  });
  return [
    { label: "Release", ...both(({ engine }) => findRelease(engine).label) },
    { label: "Device", ...both(({ device }) => device) },
    { label: "Driver", ...both(({ driver }) => driver) },
    { label: "Entry point", ...both(({ entrypoint }) => entrypoint) },
    ...modelChanges(before, after),
    ...options,
  ].filter((change) => change.before !== change.after);
}

function editsWithin(before: JsonObject, after: JsonObject, prefix: string): Edit[] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [from, to = null] = [before[key], after[key]];
    if (isJsonObject(to)) return editsWithin(isJsonObject(from) ? from : {}, to, `${prefix}${key}.`);
    return JSON.stringify(from ?? null) === JSON.stringify(to) ? [] : [{ path: prefix + key, value: to }];
  });
}

/** The edits that turn one command into the other. */
export function editsBetween(before: Deployment, after: Deployment): Edit[] {
  return [...editsWithin(before.args, after.args, ""), ...editsWithin(before.env, after.env, "env.")];
}
