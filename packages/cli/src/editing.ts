import { isUtf8 } from "node:buffer";
import type { Rewrite } from "@rungs/formats";
import { type Edit, InputError } from "@rungs/planner/deployment";
import type { Source } from "./source.ts";
import type { Subject } from "./subjects.ts";

const ENDS_EARLY =
  "The command ends before its last options, at a comment, a blank line or a lost backslash. Mend that first.";
const IS_LOG =
  "A log cannot be edited. Give the script that starts the server, or make a command of the log: rungs link LOG | rungs fix -";

/** Refuses a source that could not be handed back as it came. */
export function checkEditable({ path, bytes }: Source, write: boolean | undefined): void {
  if (write && path === undefined) throw new InputError("--write needs a file. Without it, the result is printed.");
  if (bytes && !isUtf8(bytes))
    throw new InputError("This is not UTF-8, so it cannot be handed back unchanged. Save it as UTF-8.");
}

/** The options that were cut off may be the cure already. */
export function endsEarly({ launch }: Subject): boolean {
  return launch.imported.problems?.includes("command-ends-early") ?? false;
}

export function rewritten(subject: Subject, edits: readonly Edit[]): Rewrite {
  if (subject.launch.imported.observed) return { refused: IS_LOG };
  return endsEarly(subject) ? { refused: ENDS_EARLY } : subject.launch.rewrite(edits);
}
