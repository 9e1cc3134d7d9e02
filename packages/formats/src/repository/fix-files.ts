import { InputError } from "@rungs/planner/deployment";
import type { FixOutcome } from "../check/fix.ts";
import type { Checked } from "../check/types.ts";
import type { Found, Repository } from "./repository.ts";
import type { Tree } from "./tree.ts";
import { walk } from "./walk.ts";

/** One file's fixes. */
export interface TreeFix extends FixOutcome {
  path: string;
  before: string;
}

type Fixer = (checked: Checked) => Promise<FixOutcome>;

function settingsOf({ checked }: Found): string {
  return JSON.stringify(checked.launches.map(({ imported: { model_name, args, env } }) => [model_name, args, env]));
}

/** The launch files of the whole tree that read each file beside them. */
async function readersIn(repository: Repository): Promise<Map<string, string[]>> {
  const readers = new Map<string, string[]>();
  for (const path of walk(repository.tree, ".").paths) {
    const found = await repository.find(path).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
    for (const read of found?.read ?? []) if (!readers.get(read)?.push(path)) readers.set(read, [path]);
  }
  return readers;
}

/**
 * Fixes some files of a tree. A file beside them changes only if every launch that reads it either asks for the very
 * same change or is not touched by it. Otherwise the new value goes into the launch.
 */
export async function fixFiles(
  repository: Repository,
  texts: ReadonlyMap<string, string>,
  fix: Fixer,
  mayEditBeside: boolean,
): Promise<TreeFix[]> {
  const locked = new Set<string>();
  const mayEdit = (path: string): boolean => mayEditBeside && !locked.has(path) && !texts.has(path);
  const fixes = new Map<string, TreeFix>();
  let readers: Map<string, string[]> | undefined;
  const suits = async (reader: string, path: string, text: string): Promise<boolean> => {
    const own = fixes.get(reader);
    const asked = own?.edited?.[path];
    if (asked !== undefined) return asked === text;
    const launch = own?.text ?? repository.tree.read(reader) ?? "";
    const before = await repository.open(reader, launch, { edited: own?.edited });
    return (
      settingsOf(before) ===
      settingsOf(await repository.open(reader, launch, { edited: { ...own?.edited, [path]: text } }))
    );
  };

  for (let due = [...texts.keys()]; due.length > 0; ) {
    for (const path of due) {
      const before = texts.get(path) ?? "";
      fixes.set(path, { ...(await fix((await repository.open(path, before, { mayEdit })).checked)), path, before });
    }
    const asked = [...fixes.values()].flatMap(({ edited = {} }) => Object.entries(edited));
    for (const [path, text] of new Map(asked)) {
      readers ??= await readersIn(repository);
      if (asked.some(([other, wanted]) => other === path && wanted !== text)) locked.add(path);
      for (const reader of readers.get(path) ?? [])
        if (!locked.has(path) && !(await suits(reader, path, text))) locked.add(path);
    }
    due = [...fixes.values()].flatMap(({ path, edited = {} }) =>
      Object.keys(edited).some((each) => locked.has(each)) ? path : [],
    );
  }
  return [...fixes.values()];
}

export interface FileChange {
  path: string;
  before: string;
  text: string;
}

/** Each file that the fixes change, once. */
export function changesOf(fixes: readonly TreeFix[], tree: Tree): FileChange[] {
  const beside = new Map(fixes.flatMap(({ edited = {} }) => Object.entries(edited)));
  const all = [...Array.from(beside, ([path, text]) => ({ path, text, before: tree.read(path) ?? "" })), ...fixes];
  return all.filter(({ before, text }) => before !== text).map(({ path, before, text }) => ({ path, before, text }));
}
