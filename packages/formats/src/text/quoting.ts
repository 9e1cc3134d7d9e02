import type { Quote } from "./text.ts";

export function shellWord(text: string): string {
  return /^[\w.,:=/@%+-]+$/.test(text) ? text : `'${inSingleQuotes(text)}'`;
}

export const inSingleQuotes: Quote = (characters) => characters.replaceAll("'", `'\\''`);

/** In double quotes that no shell reads, so a dollar sign stays. */
export const inPlainDoubleQuotes: Quote = (characters) => characters.replace(/["\\]/g, "\\$&");

export const doubleDollars: Quote = (characters) => characters.replaceAll("$", "$$$$");

/** Outside quotes, within a word. */
export const unquoted: Quote = (characters) => characters && shellWord(characters);

/** Words that YAML 1.1, which vLLM and Kubernetes both read, takes for a boolean or null. */
const YAML_KEYWORD = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/gu;

/** Text on one line that stays text in YAML, inside a flow list too. */
export function yamlText(text: string): string {
  if (/^(?:--)?[a-z][\w./-]*$/i.test(text) && !YAML_KEYWORD.test(text)) return text;
  if (text.includes('"') && text.search(UNPRINTABLE) < 0) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(
    UNPRINTABLE,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function withComments(comments: string[], lines: string[]): string {
  return `${[...comments.map((comment) => `# ${comment.replace(UNPRINTABLE, " ")}`), ...lines].join("\n")}\n`;
}
