import { InputError } from "@rungs/planner/deployment";
import { basename, dirname, join } from "pathe";

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** Files under one root. Paths have forward slashes and start at that root, which is `.`. */
export interface Tree {
  /** Undefined for a binary, and for what is missing or lies outside. Throws an `InputError` if it cannot be read. */
  read(path: string): string | undefined;
  /** Without links. Throws an `InputError` if the folder cannot be read. */
  list(folder: string): TreeEntry[];
  /** Where the root is on this machine, if it is on one. */
  root?: string;
}

/** A tree of texts that are already in memory. An error stands for a file that could not be read. */
export function treeOf(files: ReadonlyMap<string, string | InputError>): Tree {
  const folders = new Map<string, Map<string, boolean>>();
  for (const file of files.keys()) {
    for (let path = file; path !== "." && path !== "/"; path = dirname(path)) {
      const entries = folders.get(dirname(path)) ?? new Map();
      folders.set(dirname(path), entries.set(basename(path), path !== file));
    }
  }
  return {
    read(path) {
      const file = files.get(path);
      if (file instanceof InputError) throw file;
      return file;
    },
    list: (folder) => Array.from(folders.get(folder) ?? [], ([name, isFolder]) => ({ name, isFolder })),
  };
}

/** Where a name that a file gives may lead, the likeliest first. */
export function placesOf(name: string, from: string, { root }: Tree): string[] {
  const folder = dirname(from);
  const segments = name.split("/").filter(Boolean).slice(-32);
  // A script is run from its own folder or from the top. Only `./` in a file that is never run is sure to mean its own.
  const relative = name === "./.env" ? [folder] : [folder, "."];
  // Of a path on a server or in a container, or one that starts with a variable, some end lies here.
  const ends = segments.map((_, at) => segments.slice(at).join("/")).slice(0, segments.includes("..") ? 1 : undefined);
  const places = !name.startsWith("/")
    ? relative.map((base) => join(base, name))
    : root && name.startsWith(`${root}/`)
      ? [join(".", name.slice(root.length))]
      : ends.flatMap((end) => (end.includes("/") ? relative : [folder]).map((base) => join(base, end)));
  return [...new Set(places)].filter((path) => path !== ".." && !path.startsWith("../"));
}
