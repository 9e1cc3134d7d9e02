import { randomUUID } from "node:crypto";
import { access, constants, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@rungs/planner/deployment";

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would pass the limit on a file's size",
  EROFS: "the file system is read-only",
  EACCES: "you may not write to it or to its folder",
  EPERM: "you may not replace it and keep its owner",
  EBUSY: "it is mounted on its own, so it cannot be replaced in one step",
};

function refusal(cause: string): InputError {
  return new InputError(`The file is unchanged, because ${cause}. Without --write, the result is printed.`);
}

async function replace(path: string, before: string, text: string): Promise<void> {
  const old = await stat(path);
  if (!old.isFile()) throw refusal("it is not a regular file");
  // The mode is asked too, because root may write anything.
  if ((old.mode & 0o222) === 0) throw refusal("it is read-only");
  await access(path, constants.W_OK);
  if (old.nlink > 1) throw refusal("it has hard links, which a new file would not keep");
  const temporary = join(dirname(path), `.rungs-${randomUUID()}`);
  const file = await open(temporary, "wx", 0o600);
  try {
    await file.writeFile(text);
    const made = await file.stat();
    if (made.uid !== old.uid || made.gid !== old.gid) await file.chown(old.uid, old.gid);
    await file.chmod(old.mode);
    await file.sync();
    await file.close();
    if ((await readFile(path, "utf8")) !== before) throw refusal("something else changed it meanwhile");
    await rename(temporary, path);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}

/**
 * Replaces a file whole, or not at all. The usual libraries for this take a short write for success, or pass over an
 * owner that they cannot keep.
 */
export async function writeWhole(path: string, before: string, text: string): Promise<void> {
  try {
    await replace(await realpath(path), before, text);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall === undefined ? error : refusal(CAUSES[code ?? ""] ?? `the system refused to ${syscall} (${code})`);
  }
}
