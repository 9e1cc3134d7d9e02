import type { FixOutcome } from "@rungs/formats/check";
import { type Checked, fixText } from "@rungs/formats/check";
import { changesOf, fixFiles, fixForMove, toPatch } from "@rungs/formats/repository";
import { engineSpelt } from "@rungs/formats/resolve";
import type { Folder } from "../../store/folder.ts";
import type { Table } from "./rows.ts";
import { pacer, repositoryOf } from "./rows.ts";

export interface Patch {
  text: string;
  fixes: number;
  files: number;
  /** What could not be fixed, or needs a look. */
  notes: string[];
}

/** The fixes of all errors and warnings or, with a target, the edits that the move needs. */
export async function patchOf(folder: Folder, { rows }: Table, target: string): Promise<Patch> {
  const repository = repositoryOf(folder);
  const pace = pacer();
  const fix = async (checked: Checked): Promise<FixOutcome> => {
    await pace();
    return target
      ? fixForMove(checked, engineSpelt(target))
      : fixText(checked, { isWanted: ({ severity }) => severity !== "note" });
  };
  const all = [...new Map(rows.map(({ path }) => [path, repository.tree.read(path) ?? ""]))].sort();
  const isUtf8 = ([, text]: [string, string]): boolean => !text.includes("\uFFFD");
  const fixed = await fixFiles(repository, new Map(all.filter(isUtf8)), fix, true);
  const changes = changesOf(fixed, repository.tree);
  const notes = [
    ...all.filter((file) => !isUtf8(file)).map(([path]) => `${path} is not UTF-8, so it is left as it is.`),
    ...fixed.flatMap(({ path, left }) => left.map(({ line, reason }) => `${path}:${line} is not fixed: ${reason}`)),
    ...fixed.flatMap(({ path, remarks }) => remarks.map((remark) => `${path}: ${remark}`)),
  ];
  return { text: toPatch(changes), fixes: fixed.flatMap(({ fixes }) => fixes).length, files: changes.length, notes };
}
