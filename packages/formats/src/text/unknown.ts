// A value that cannot be known travels as its variable's name between two private-use characters. So it passes
// through any quoting and nesting like other text, and says at the end what it was.
const MARKED = /\uE000([^\uE000\uE001]*)\uE001/g;

const FOR_THE_READER = String.raw`(?<!<)<[\p{L}\p{N}_](?:[\p{L}\p{N}_ ./:-]{0,60}[\p{L}\p{N}_])?>`;
/** Helm, Jinja and GitHub Actions. JSON never has a name after two braces. */
export const TEMPLATE_ACTION: string = String.raw`\$?\{\{-? {0,4}[.$(/A-Za-z_][^{}\n]{0,300}\}\}`;
/** No shell takes a dot in a name. */
const DOTTED_REFERENCE = String.raw`\$\{[A-Za-z_]\w{0,60}(?:\.[\w-]{1,60}){1,8}\}`;
/** What a tutorial leaves for the reader to fill in, `<your tp size>`, or a template for its tool. */
export const PLACEHOLDER: RegExp = new RegExp(`${FOR_THE_READER}|${TEMPLATE_ACTION}|${DOTTED_REFERENCE}`, "gu");
/** Where a number belongs, these are a template's too: `{seqs}`, `__SEQS__`, `@SEQS@`, `%(seqs)s`. */
export const NUMBER_PLACEHOLDER: RegExp = /^(?:\{\w+\}|__\w+__|@@?\w+@@?|%\(\w+\)[sd]|%%\w+%%|<%=.*%>)$/;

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

/** An option's name, a small number, a switch's value or a placeholder. None has the shape of a key. */
const HARMLESS =
  /^(?:[-–—−]{0,2}|[-–—−]{1,2}[a-z]{1,3}\d?|(?:--|[–—−]{1,2})[a-z]{1,14}(?:[-_](?:[a-z]{1,14}|[a-z]{0,3}\d[a-z]{0,3})){0,8}|\[?-?\d{1,6}(?:\.\d{1,3})?[kKMG]?(?:, ?\d{1,6})*,?\]?|true|false|True|False|\.{3}|…)$/;

/**
 * A word of the user's for a message. Any word may be a key that lost its option, and messages end up in CI logs,
 * so it is shown only as far as it cannot be one. `isValue`: it was given to an option that takes no key.
 */
export function show(word: string, isValue = false): string {
  const names = word
    .slice(0, 200)
    .match(MARKED)
    ?.map((marked) => marked.slice(1, -1));
  if (names) return names.map((name) => (name === "" ? "$(…)" : `$${name}`)).join("");
  const [head = ""] = word.slice(0, 60).trim().split("=", 1);
  const isPlain = isValue && /^\w[\w .,+-]{0,23}$/.test(word);
  if (isPlain || word.slice(0, 60).replace(PLACEHOLDER, "") === "") return word;
  return HARMLESS.test(head) ? `${head}${word.includes("=") ? "=…" : ""}` : "…";
}
