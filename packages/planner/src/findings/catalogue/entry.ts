import type { OptionPath } from "../../deployment/index.ts";
import type { Examination } from "../examination.ts";
import type { Paths } from "../paths.ts";
import type { Remedy } from "../remedies/options.ts";
import type { Severity } from "../types.ts";

export interface Entry {
  /** It reads on after "Starts, but" or "Does not start:". A detector may put one with numbers in its place. */
  title: string;
  /** What to do. It follows the message that says what happens and why. */
  advice: string;
  paths: Paths;
  /** Candidate edits: first those that keep most of what the operator asked for. */
  remedies: Remedy[];
  severity: Severity | ((examination: Examination) => Severity);
}

export type Entries = Record<string, Entry>;

type Row = (title: string, advice: string, paths: (OptionPath | Paths)[], ...remedies: (Remedy | Remedy[])[]) => Entry;

export function graded(severity: Entry["severity"]): Row {
  return (title, advice, paths, ...remedies) => ({
    title,
    advice,
    paths: paths.flat(),
    remedies: remedies.flat(),
    severity,
  });
}

export const error: Row = graded("error");
export const warning: Row = graded("warning");
export const note: Row = graded("note");

/** A warning where the test holds, and otherwise a note. */
export function warningIf(harms: (examination: Examination) => unknown): Row {
  return graded((examination) => (harms(examination) ? "warning" : "note"));
}
