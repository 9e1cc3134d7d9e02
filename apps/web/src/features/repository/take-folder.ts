import { checkFileCount, isPassedOver, mayHoldLaunch } from "@rungs/formats/repository";
import { count, INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import type { Folder } from "../../store/folder.ts";
import { useFolder } from "../../store/folder.ts";
import { dismissNotice, notify, notifyUnchanged } from "../../store/notice.ts";

type Listed = [path: string, open: () => Promise<File>];

/** So many are read at once. */
const BATCH = 64;

async function listEntry(entry: FileSystemEntry, listed: Listed[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    checkFileCount(
      listed.push([path, () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]),
    );
    return;
  }
  if (isPassedOver(entry.name)) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives its entries a hundred at a time.
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await next(); entries.length > 0; entries = await next())
    for (const inner of entries) await listEntry(inner, listed);
}

/** Undefined for a binary. */
async function textOf(open: Listed[1]): Promise<string | InputError | undefined> {
  try {
    const file = await open();
    if (file.size > INPUT_LIMITS.text_bytes)
      return new InputError(`It is larger than the limit of ${INPUT_LIMITS.text_bytes / 2 ** 20} MiB.`);
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer());
    return text.includes("\0") && !text.startsWith("\uFFFD\uFFFD") ? undefined : text;
  } catch {
    return new InputError("The browser could not read it.");
  }
}

async function readFolder(all: readonly Listed[]): Promise<Folder> {
  const tops = new Set(all.map(([path]) => /^[^/]+\//.exec(path)?.[0] ?? ""));
  const [top = ""] = tops.size === 1 ? tops : [];
  const listed = all.filter(([path]) => mayHoldLaunch(path) && !path.split("/").slice(0, -1).some(isPassedOver));
  checkFileCount(listed.length);
  const files = new Map<string, string | InputError>();
  for (let from = 0; from < listed.length; from += BATCH) {
    const read = listed.slice(from, from + BATCH).map(async ([path, open]) => [path, await textOf(open)] as const);
    for (const [path, text] of await Promise.all(read)) if (text !== undefined) files.set(path.slice(top.length), text);
  }
  return { name: top.slice(0, -1) || count(all.length, "file"), files, id: (useFolder.getState().folder?.id ?? 0) + 1 };
}

/** Reads what was dropped or chosen, and shows its table. */
export async function takeFolder(given: readonly (FileSystemEntry | File)[]): Promise<void> {
  notify({ tone: "note", text: "Reading the files. They stay in this browser." });
  try {
    const listed: Listed[] = [];
    for (const each of given) {
      if (each instanceof File) listed.push([each.webkitRelativePath || each.name, async () => each]);
      else await listEntry(each, listed);
    }
    useFolder.setState({ folder: await readFolder(listed), isShown: true });
    dismissNotice();
  } catch (error) {
    const reason =
      error instanceof InputError ? error.message : "The browser could not read the folder. Try “Open folder”.";
    notifyUnchanged(reason);
  }
}
