import { applyEdits, type Edit, type Settings, unlessInvalid } from "@rungs/planner/deployment";
import type { Span } from "../../text/span.ts";
import type { Change } from "../../text/text.ts";
import { traceChanges, withChanges } from "../../text/trace.ts";
import type { EditedFiles } from "../beside.ts";
import type { Imported } from "../import-invocation.ts";
import type { Paste } from "../paste.ts";
import { candidatesFor, hasSettings, isEdited, nameOf, whyHidden, whyNot } from "./edit.ts";
import { referencesOf, type Sharing, sharingIn } from "./sharing.ts";

export interface Texts {
  text: string;
  edited: EditedFiles;
}

/** A text and what it reads as. */
export interface Draft extends Texts {
  launches: Imported[];
  paste: Paste;
}

export type Reread = (texts: Texts) => Draft;

/** How many variables a change is followed through: all the way first, then less far where that changes too much. */
const HOPS = [Number.POSITIVE_INFINITY, 2, 1, 0];

interface Way {
  changes: Change[];
  key: string;
  /** A variable is left as it is, and the value written where it was used. */
  isInPlace: boolean;
}

/** One launch's edit, and the ways to make it that are left, the present one first. */
interface Editor {
  index: number;
  launch: Imported;
  edit: Edit;
  wanted: Settings;
  ways: Way[];
  /** What the engine would say of a way that was tried. */
  objection?: string;
}

export interface Pass {
  draft: Draft;
  notes: string[];
  /** Launches whose removal of a variable uncovered an earlier setting of it. */
  unfinished: number[];
  /** If there is any, nothing was changed. */
  refused: Map<number, string>;
}

function isWithin(span: Span | undefined, { from, file }: Span): boolean {
  return span !== undefined && span.file === file && span.from <= from && from <= span.to;
}

function waysFor({ launch, edit, wanted }: Omit<Editor, "ways">, sharing: Sharing): Way[] {
  const ways = new Map<string, Way>();
  let usesVariable = false;
  for (const candidate of candidatesFor(launch, edit, wanted)) {
    for (const hops of HOPS) {
      const changes = traceChanges(candidate, hops);
      if (!changes?.length) continue;
      const key = JSON.stringify(changes.map(({ file, from, to, insert }) => [file, from, to, insert]));
      const editsVariable = changes.some((change) => sharing.variablesAt(change).length > 0);
      if (!ways.has(key) && !changes.some(sharing.isReadElsewhere))
        ways.set(key, { changes, key, isInPlace: usesVariable && !editsVariable });
      usesVariable ||= editsVariable;
    }
  }
  return [...ways.values()];
}

function changed({ text, edited }: Texts, changes: readonly Change[]): Texts {
  const documents = new Map(changes.map((change) => [change.file, change.text.value]));
  const result = (file: string | undefined, before: string): string =>
    withChanges(
      before,
      changes.filter((change) => change.file === file),
    );
  const beside = [...documents].flatMap(([file, before]) => (file ? [[file, result(file, before)]] : []));
  return { text: result(undefined, text), edited: { ...edited, ...Object.fromEntries(beside) } };
}

/** Those whose changes reached launches that were to stay as they are. */
function culprits(
  editors: readonly Editor[],
  harmed: readonly Imported[],
  { text }: Draft,
  sharing: Sharing,
): Editor[] {
  const starts = new Set(harmed.map(({ invocation }) => invocation.span?.from));
  const names = new Set(harmed.flatMap(referencesOf).map(({ from, to }) => /\w+/.exec(text.slice(from, to))?.[0]));
  const changesOf = ({ ways }: Editor): Change[] => ways[0]?.changes ?? [];
  const tests: ((editor: Editor) => boolean)[] = [
    (editor) =>
      starts.has(editor.launch.invocation.span?.from) ||
      changesOf(editor).some((change) => sharing.variablesAt(change).some(({ name }) => names.has(name))),
    (editor) => changesOf(editor).some((change) => !isWithin(editor.launch.invocation.span, change)),
    () => true,
  ];
  return tests.map((test) => editors.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** A variable may be exported several times, and each removal uncovers the one before. */
function uncovers({ edit, wanted, ways }: Editor, after: Imported | undefined): boolean {
  const removes = edit.value === null && edit.path.startsWith("env.");
  const shrinks = ways[0]?.changes.every(({ from, to, insert }) => insert.length < to - from);
  if (!after || !removes || !shrinks) return false;
  return hasSettings({ ...after, imported: applyEdits(after.imported, [edit]) }, wanted);
}

/**
 * Makes one edit of each launch, in the least intrusive ways that, read again, give exactly what was asked for. The
 * text is read once for each round of ways, however many launches there are. Launches that ask for the same change,
 * such as to a variable that they share, get it once.
 */
export function makePass(
  draft: Draft,
  edits: ReadonlyMap<number, Edit>,
  reread: Reread,
  mayChange: (index: number) => boolean,
): Pass {
  const sharing = sharingIn(draft.launches, draft.paste);
  const editors = [...edits].flatMap(([index, edit]): Editor | [] => {
    const launch = draft.launches[index] as Imported;
    const editor = { index, launch, edit, wanted: applyEdits(launch.imported, [edit]) };
    if (isEdited(launch, launch, edit, editor.wanted)) return [];
    return { ...editor, ways: whyHidden(launch, edit) ? [] : waysFor(editor, sharing) };
  });
  const edited = new Set(editors.map(({ index }) => index));
  const unchanged = { draft, notes: [], unfinished: [], refused: new Map() };
  while (editors.length > 0) {
    const stuck = editors.filter(({ ways }) => ways.length === 0);
    const reasonOf = ({ launch, edit, objection }: Editor): string =>
      whyHidden(launch, edit) ?? objection ?? whyNot(launch, edit);
    if (stuck.length > 0) return { ...unchanged, refused: new Map(stuck.map((each) => [each.index, reasonOf(each)])) };
    const distinct = new Map(editors.map(({ ways: [way] }) => [way?.key, way?.changes ?? []]));
    const next = unlessInvalid(() => reread(changed(draft, [...distinct.values()].flat())));
    const after = next?.launches.length === draft.launches.length ? next.launches : [];
    const missed = editors.filter(({ launch, index, edit, wanted }) => !isEdited(launch, after[index], edit, wanted));
    const failed = missed.filter((editor) => !uncovers(editor, after[editor.index]));
    const harmed = draft.launches.filter(
      ({ imported }, index) => !edited.has(index) && !mayChange(index) && !hasSettings(after[index], imported),
    );
    if (next && failed.length + harmed.length === 0) {
      const notes = editors
        .filter(({ ways }) => ways[0]?.isInPlace)
        .map(
          ({ edit }) =>
            `${nameOf(edit.path)} came from a variable that sets more than that, so the new value is written in its place.`,
        );
      return { ...unchanged, draft: next, notes, unfinished: missed.map(({ index }) => index) };
    }
    for (const editor of failed.length > 0 ? failed : culprits(editors, harmed, draft, sharing)) {
      if (!editor.launch.imported.rejected) editor.objection ??= after[editor.index]?.imported.rejected;
      editor.ways.shift();
    }
  }
  return unchanged;
}
