import type { Paste } from "../../launch/paste.ts";
import { isUnknown } from "../../text/unknown.ts";

/** What each further word costs beyond its characters. */
export const BYTES_A_WORD = 32;

export function numbersFrom(paste: Paste, first: number, last: number, stride: number): number[] {
  const length = Math.max(0, Math.floor((last - first) / stride) + 1);
  paste.spend(length * BYTES_A_WORD);
  return Array.from({ length }, (_, step) => first + step * stride);
}

function sequence(paste: Paste, words: readonly string[]): string | undefined {
  const [flag = ""] = words;
  const skipped = flag === "-s" ? 2 : flag.startsWith("-s") ? 1 : 0;
  const separator = ["\n", flag.slice(2), words[1]][skipped];
  const bounds = words.slice(skipped);
  if (bounds.length === 0 || bounds.length > 3 || !bounds.every((word) => /^-?\d{1,9}$/.test(word))) return undefined;
  const [last = 0, ...rest] = [bounds.at(-1), ...bounds.slice(0, -1)].map(Number);
  const [first = 1, stride = 1] = rest;
  return stride === 0 ? undefined : numbersFrom(paste, first, last, stride).join(separator);
}

/** What `seq` and `echo` print, without the last line end. Undefined for any other command. */
export function outputOf(paste: Paste, [name, ...words]: readonly string[]): string | undefined {
  if (words.some(isUnknown)) return undefined;
  if (name === "echo") return /^-[neE]+$/.test(words[0] ?? "") ? undefined : words.join(" ").replace(/\n+$/, "");
  return name === "seq" ? sequence(paste, words) : undefined;
}
