import { inPlainDoubleQuotes } from "../text/quoting.ts";
import { copy, decode, detached, join, type Text } from "../text/text.ts";
import { unknown } from "../text/unknown.ts";
import type { Whereabouts } from "./beside.ts";
import type { Environment, EnvironmentVariable } from "./invocation.ts";
import type { Paste } from "./paste.ts";

/** Docker takes a value as it stands. systemd removes quotes, and Compose also comments and fills in references. */
export type EnvDialect = "docker" | "systemd" | "compose";
type Variables = Map<string, EnvironmentVariable>;

const START = String.raw`^[ \t]*(?:export[ \t]+)?([A-Za-z_]\w*)`;
const QUOTED = String.raw`"((?:[^"\\]|\\[^])*)"|'([^']*)'`;
const ENTRY: Record<EnvDialect, RegExp> = {
  docker: new RegExp(`${START}=(?:(?!)()()|(.*))$`, "dgm"),
  systemd: new RegExp(String.raw`${START}[ \t]*=[ \t]*(?:${QUOTED}|((?:[^\\\n]|\\[^])*)).*`, "dgm"),
  compose: new RegExp(String.raw`${START}[ \t]*[=:][ \t]*(?:${QUOTED}|((?:[^ \n]| (?!#))*)).*`, "dgm"),
};

/** The variables of a file of `NAME=value` lines. */
export function readEnvFile(
  file: Text,
  dialect: EnvDialect,
  interpolate: (text: Text, earlier: Variables) => Text = (text) => text,
): Variables {
  const variables: Variables = new Map();
  for (const { 0: line, 1: name = "", index, indices = [] } of file.value.matchAll(ENTRY[dialect])) {
    const [, , double, single, bare] = indices;
    const [from = 0, end = 0] = double ?? single ?? bare ?? [];
    const to = bare && dialect !== "docker" ? from + file.value.slice(from, end).trimEnd().length : end;
    const isEscaped = double !== undefined || (bare !== undefined && dialect === "systemd");
    const quote = (added: string): string => (isEscaped ? inPlainDoubleQuotes(added) : added);
    const whole = copy(file, from, to, quote);
    const value = join(isEscaped ? decode(whole, /\\(["\\$\n])/g, ([, next]) => next?.trim()) : [whole]);
    variables.set(name, {
      value: single ? value : interpolate(value, variables),
      remove: () => [{ text: file, from: index, to: Math.min(index + line.length + 1, file.value.length), insert: "" }],
    });
  }
  return variables;
}

/** What env files set, the last one winning. One that is not at hand may set anything. */
export function variablesOfFiles(
  names: readonly string[],
  read: (file: Text) => Environment["variables"],
  paste: Paste,
  where: Whereabouts = {},
  earlier: Environment["variables"] = new Map(),
): Pick<Environment, "variables" | "isPartial"> {
  const variables = new Map(earlier);
  let isPartial = false;
  for (const name of names) {
    const file = paste.open(name, where);
    paste.spend((file?.value.length ?? 0) + variables.size);
    isPartial ||= !file;
    if (file) for (const [key, variable] of read(file)) variables.set(key, variable);
    else for (const [key, variable] of variables) variables.set(key, { ...variable, value: detached(unknown(key)) });
  }
  return { variables, isPartial };
}
