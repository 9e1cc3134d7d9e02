import { applyEdits, type Edit, givenValue } from "@rungs/planner/deployment";
import type { Change } from "../../text/text.ts";
import { applyChanges, spanOf } from "../../text/trace.ts";
import type { Imported } from "../import-invocation.ts";
import { candidatesFor, hasSettings, isEdited, leafEdits, type Reread, tryReading } from "./rewrite.ts";

/** The first way to make an edit, if that stays within the launch's own words. */
function ownChanges(launch: Imported, edit: Edit): Change[] | undefined {
  const wanted = applyEdits(launch.imported, [edit]);
  if (isEdited(launch, launch, edit, wanted)) return [];
  const { span } = launch.invocation;
  const isOwn = ({ text, from, to }: Change): boolean => {
    const changed = spanOf(text, from, to);
    return span !== undefined && changed !== undefined && span.from <= changed.from && changed.from <= span.to;
  };
  const [changes] = candidatesFor(launch, edit, wanted);
  return changes?.every(isOwn) && !launch.parsed.unreadable.includes(edit.path) ? changes : undefined;
}

/**
 * Makes one edit of every launch in each pass, so that the text is not read again for each launch.
 * Undefined where launches share words or variables, or an edit needs more than its first way.
 */
export function rewriteTogether(
  original: { text: string; launches: Imported[] },
  edits: readonly (readonly Edit[])[],
  reread: Reread,
): string | undefined {
  let { text, launches } = original;
  if (new Set(launches.map(({ invocation }) => invocation.span?.from)).size < launches.length) return undefined;
  const pending = launches.map(({ imported }, index) => {
    let settings = imported;
    return (edits[index] ?? []).flatMap((edit) => {
      const leaves = leafEdits(edit, givenValue(settings, edit.path));
      settings = applyEdits(settings, [edit]);
      return leaves;
    });
  });
  while (pending.some((own) => own.length > 0)) {
    const pass = launches.map((launch, index) => ({ launch, edit: pending[index]?.shift() }));
    const changes = pass.flatMap(({ launch, edit }) => (edit ? ownChanges(launch, edit) : []));
    if (!changes.every((change) => change !== undefined)) return undefined;
    const edited = applyChanges(text, changes);
    // The two differ where a change goes to a variable's assignment.
    if (edited === undefined || edited !== applyChanges(text, changes, 0)) return undefined;
    const after = tryReading(edited, reread);
    const isRight = pass.every(({ launch, edit }, index) =>
      edit
        ? isEdited(launch, after[index], edit, applyEdits(launch.imported, [edit]))
        : hasSettings(after[index], launch.imported),
    );
    if (!isRight || after.length !== launches.length) return undefined;
    [text, launches] = [edited, after];
  }
  return text;
}
