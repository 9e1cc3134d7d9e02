import { applyEdits, type Edit, givenValue } from "@rungs/planner/deployment";
import type { EditedFiles } from "../beside.ts";
import type { Imported } from "../import-invocation.ts";
import { nameNodes } from "../nodes.ts";
import type { Rewrite } from "../types.ts";
import { leafEdits, nameOf } from "./edit.ts";
import { type Draft, makePass, type Reread } from "./pass.ts";

type Edits = ReadonlyMap<number, readonly Edit[]>;

interface Rewritten {
  text: string;
  edited?: EditedFiles;
  notes: string[];
  refused: Map<number, string>;
}

function leavesOf({ imported }: Imported, edits: readonly Edit[]): Edit[] {
  let settings = imported;
  return edits.flatMap((edit) => {
    const leaves = leafEdits(edit, givenValue(settings, edit.path));
    settings = applyEdits(settings, [edit]);
    return leaves;
  });
}

/** A value that the script was given from outside, such as `$3`, stops following it once it is written out. */
function noteOnVariable(text: string, { parsed, spans }: Imported, { path, value }: Edit): string[] {
  const span = parsed.unreadable.includes(path) && value !== null ? spans[path] : undefined;
  const variable =
    span && !span.file && /\$(?:\w{1,60}|\{[^}]{1,60}\}|\([^)]{1,60}\)+)/.exec(text.slice(span.from, span.to))?.[0];
  return variable ? [`${nameOf(path)} no longer follows ${variable}: the new value is written in its place.`] : [];
}

/** All of the edits, or none and the launches that stood in the way. */
function rewriteAll(original: Draft, edits: Edits, reread: Reread, mayChange: (index: number) => boolean): Rewritten {
  const launchAt = (index: number): Imported => original.launches[index] as Imported;
  const pending = new Map([...edits].map(([index, own]) => [index, leavesOf(launchAt(index), own)]));
  const notes = [...edits].flatMap(([index, own]) =>
    own.flatMap((edit) => noteOnVariable(original.text, launchAt(index), edit)),
  );
  let draft = original;
  while ([...pending.values()].some(({ length }) => length > 0)) {
    const due = new Map([...pending].flatMap(([index, own]) => own.splice(0, 1).map((edit) => [index, edit] as const)));
    const pass = makePass(draft, due, reread, mayChange);
    if (pass.refused.size > 0) return { text: original.text, notes: [], refused: pass.refused };
    for (const index of pass.unfinished) pending.get(index)?.unshift(due.get(index) as Edit);
    notes.push(...pass.notes);
    draft = pass.draft;
  }
  const { text, edited } = draft;
  return { text, ...(Object.keys(edited).length > 0 && { edited }), notes: [...new Set(notes)], refused: new Map() };
}

/** No launch changes but as it asks. One that cannot get all its edits gets none. */
export function rewriteTogether(original: Draft, edits: Edits, reread: Reread): Rewritten {
  const refused = new Map<number, string>();
  for (;;) {
    const left = new Map([...edits].filter(([index]) => !refused.has(index)));
    const result = rewriteAll(original, left, reread, () => false);
    if (result.refused.size === 0) return { ...result, refused };
    for (const [index, reason] of result.refused) refused.set(index, reason);
  }
}

/** An edit that the operator watches. What the nodes of a group share changes for all, as they must agree. */
export function rewrite(original: Draft, index: number, edits: readonly Edit[], reread: Reread): Rewrite {
  const groups = nameNodes(original.launches).map(({ group }) => group);
  const own = new Map([[index, edits]]);
  const inGroup = (other: number): boolean => groups[index] !== undefined && groups[other] === groups[index];
  let result = rewriteAll(original, own, reread, inGroup);
  if (result.refused.size > 0 && groups.length > 1) {
    result = rewriteAll(original, own, reread, () => true);
    const names = edits.map(({ path }) => nameOf(path)).join(" and ");
    result.notes.push(`Other launches in this text share ${names}, and change with it.`);
  }
  const refused = result.refused.get(index);
  if (refused !== undefined) return { refused };
  const { text, edited, notes } = result;
  return { text, ...(edited && { edited }), ...(notes.length > 0 && { note: notes.join(" ") }) };
}
