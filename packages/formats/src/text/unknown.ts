// A value that cannot be known travels as its variable's name between two private-use characters. So it passes
// through any quoting and nesting like other text, and says at the end what it was.
const MARKED = /\uE000([^\uE000\uE001]*)\uE001/g;

/** What tutorials leave for the reader to fill in: `<model>`, `<your tp size>`. */
export const PLACEHOLDER: RegExp = /(?<!<)<[\p{L}\p{N}_](?:[\p{L}\p{N}_ ./:-]{0,60}[\p{L}\p{N}_])?>/gu;

/** `name` is empty for the output of a command. */
export function unknown(name: string): string {
  return `\uE000${name}\uE001`;
}

export function isUnknown(value: string): boolean {
  return value.includes("\uE000");
}

export function isUnreadable(value: string): boolean {
  return isUnknown(value) || value.search(PLACEHOLDER) >= 0;
}

export function unknownNames(value: string): string[] {
  return (value.match(MARKED) ?? []).map((marked) => marked.slice(1, -1)).filter((name) => name !== "");
}

/** The unknown result of working on these values. */
export function unknownFrom(values: readonly string[]): string {
  return [...new Set(unknownNames(values.filter(isUnknown).join("")))].map(unknown).join("") || unknown("");
}

/** Fills what is unreadable with one character, keeping every offset. */
export function maskUnreadable(value: string, filler: string): string {
  const fill = (match: string): string => filler.repeat(match.length);
  return value.replace(MARKED, fill).replace(PLACEHOLDER, fill);
}

/** A value for a message: short, with unknown parts as the variables that they are. */
export function show(value: string): string {
  const shown = value.slice(0, 200).replace(MARKED, (_, name: string) => (name === "" ? "$(…)" : `$${name}`));
  return shown.length > 60 ? `${shown.slice(0, 59)}…` : shown;
}
