import { unlessInvalid } from "@rungs/planner/deployment";
import { parseJsonText } from "../arguments/json-text.ts";
import { detached } from "../text/text.ts";
import { checkNow } from "./check.ts";
import type { Checked } from "./types.ts";

const JSON_OPTION = /(?:--[\w-]+|-[a-z]{1,2})[ =]("?)(?=\{)/g;

/** The JSON object that starts at an offset, if one does. */
function objectAt(text: string, from: number): string | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(from, from + 2 ** 16).matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth > 0) continue;
    const written = text.slice(from, from + index + 1);
    return written.includes('"') && "tree" in parseJsonText(detached(written), true) ? written : undefined;
  }
  return undefined;
}

/** The text with quotes around a launch's JSON that keep the shell from taking those inside, if that is what it lacks. */
export function mendQuotes({ files, choices, launches }: Checked, index: number): string | undefined {
  const launch = launches[index];
  if (!launch?.imported.problems?.includes("invalid-json")) return undefined;
  const { text } = files;
  const found = Array.from(text.slice(launch.span.from, launch.span.to).matchAll(JSON_OPTION)).flatMap(
    ({ 0: head, 1: quote = "", index: at }) => {
      const start = launch.span.from + at + head.length;
      const json = objectAt(text, start);
      return json ? { json, from: start - quote.length, to: start + json.length + quote.length } : [];
    },
  );
  const inDoubleQuotes = (json: string): string => json.replaceAll('"', '\\"');
  // The second is for a command that itself stands in single quotes, and the third for one in double quotes.
  for (const quoted of [
    (json: string) => `'${json}'`,
    (json: string) => `"${inDoubleQuotes(json)}"`,
    (json: string) => `'${inDoubleQuotes(json)}'`,
  ]) {
    const mended = found.reduceRight(
      (whole, { json, from, to }) => whole.slice(0, from) + quoted(json) + whole.slice(to),
      text,
    );
    const after = unlessInvalid(() => checkNow({ ...files, text: mended }, choices).launches);
    if (after?.length === launches.length && !after[index]?.imported.problems?.includes("invalid-json")) return mended;
  }
  return undefined;
}

export const QUOTES_MENDED = "Quote the JSON, so that the shell keeps the quotes inside it";
