import { formatNumber, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";

const MOST_SERVERS = 1024;
/** Each word keeps its way back into the text, which costs far more than its characters. */
export const MOST_ITEMS = 4 * INPUT_LIMITS.rungs;

export function checkTextSize(text: string): void {
  const limit = INPUT_LIMITS.text_bytes;
  if (text.length > limit || (text.length > limit / 3 && new TextEncoder().encode(text).length > limit)) {
    throw new InputError(`The text is larger than the limit of ${limit / 2 ** 20} MiB.`);
  }
}

/** Read as UTF-8, such a text has a zero after each letter, and nothing in it would be recognised. */
export function checkEncoding(text: string): void {
  if (/^.{0,3}(?:[^\0]\0){4}/s.test(text)) {
    throw new InputError("This is UTF-16, as Windows PowerShell writes. Save it as UTF-8, or paste its text.");
  }
}

export function checkServerCount(servers: number): void {
  if (servers <= MOST_SERVERS) return;
  throw new InputError(`The text starts more servers than the limit of ${formatNumber(MOST_SERVERS)}.`);
}

/** For the words of one command, and the items of one list. */
export function checkItemCount(items: number): void {
  if (items <= MOST_ITEMS) return;
  throw new InputError(
    `A command or list has more items than the limit of ${formatNumber(MOST_ITEMS)}. For capture sizes the limit is ${formatNumber(INPUT_LIMITS.rungs)}.`,
  );
}

export function tooDeep(): InputError {
  return new InputError(`The text is nested deeper than the limit of ${INPUT_LIMITS.nesting} levels.`);
}
