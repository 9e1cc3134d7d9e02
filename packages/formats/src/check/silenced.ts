import { InputError } from "@rungs/planner/deployment";
import { FINDING_CODES } from "@rungs/planner/findings";
import { closest, distance } from "fastest-levenshtein";
import { linesAround } from "../launch/comments.ts";
import { lineAt } from "../text/line-at.ts";
import type { Span } from "../text/span.ts";
import { show } from "../text/unknown.ts";

const COMMENT = /#[ \t]*rungs-ignore\b:?[ \t]*([\w-]*(?:[ \t]*,[ \t]*[\w-]+)*)/gi;

export function didYouMean(word: string, among: readonly string[]): string | undefined {
  const meant = closest(word.slice(0, 100), among);
  return distance(word.slice(0, 100), meant) <= 3 ? `Did you mean ${meant}?` : undefined;
}

/** Says what is wrong with a finding's code, if there is none such. */
export function doubtAboutCode(code: string): string | undefined {
  if (FINDING_CODES.includes(code)) return undefined;
  const advice = didYouMean(code, FINDING_CODES) ?? "Each finding shows its code in brackets.";
  return `No finding has the code "${show(code, true)}". ${advice}`;
}

/** The codes that a `# rungs-ignore: CODE` names in a launch, at the end of its last line, or just above it. */
export function silencedAt(text: string, span: Span): string[] {
  const { from, to } = linesAround(text, span);
  const comments = text.slice(from, to).matchAll(COMMENT);
  return Array.from(comments).flatMap(({ 1: list = "", index }) =>
    list
      .toLowerCase()
      .split(/\s*,\s*/)
      .map((code) => {
        const doubt = code === "" ? "Name the finding to leave out: # rungs-ignore: CODE" : doubtAboutCode(code);
        if (doubt) throw new InputError(doubt, { line: lineAt(text, from + index) });
        return code;
      }),
  );
}
