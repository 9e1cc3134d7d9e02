import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { SETTINGS_FILE, type Tree } from "@rungs/formats/repository";
import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { asInputError } from "./exit.ts";

export const TOO_LARGE: string = `It is larger than the limit of ${INPUT_LIMITS.text_bytes / 2 ** 20} MiB for anything but a traffic log or a trace.`;

/** The path from the current folder, with forward slashes. */
export function fromHere(path: string): string {
  return relative(".", path).split(sep).join("/");
}

/** The path from a folder, with forward slashes. Undefined where it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  return inner.split(sep)[0] === ".." || isAbsolute(inner) ? undefined : inner.split(sep).join("/") || ".";
}

function above(folder: string, marker: string): string | undefined {
  if (existsSync(join(folder, marker))) return folder;
  return dirname(folder) === folder ? undefined : above(dirname(folder), marker);
}

/** The tree of a folder: its repository, or else the folder of its `rungs.yaml`. `isAsked`: it is not just a file's. */
export function rootOf(folder: string, isAsked: boolean): string {
  const here = realpathSync(".");
  const isProject = !isAsked && pathWithin(here, folder) !== undefined && pathWithin(here, homedir()) === undefined;
  const [repository, settled] = [above(folder, ".git"), above(folder, SETTINGS_FILE)];
  return repository ?? settled ?? (isProject ? here : folder);
}

const NOT_THERE = /^(?:ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/;
/** Git looks at as many bytes to tell a binary. */
const HEAD_BYTES = 8000;
const head = Buffer.alloc(HEAD_BYTES);

function readText(path: string): string | undefined {
  const file = openSync(path, "r");
  try {
    const start = head.subarray(0, readSync(file, head, 0, HEAD_BYTES, 0));
    const isUtf16 = start[0] === 0xff && start[1] === 0xfe;
    if (start.includes(0) && !isUtf16) return undefined;
    if (fstatSync(file).size > INPUT_LIMITS.text_bytes) throw new InputError(TOO_LARGE);
    return readFileSync(file, "utf8");
  } finally {
    closeSync(file);
  }
}

function orNothing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (NOT_THERE.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw asInputError(error);
  }
}

/** A regular file's text. */
export function readIfFile(path: string): string | undefined {
  return orNothing(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readText(path) : undefined));
}

/** `root` is a real path. No link leads out of it. */
export function treeAt(root: string): Tree {
  return {
    root: root.split(sep).join("/"),
    read(path) {
      const full = resolve(root, path);
      const real = existsSync(full) ? realpathSync.native(full) : undefined;
      return real && pathWithin(root, real) ? readIfFile(real) : undefined;
    },
    list: (folder) =>
      (orNothing(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [])
        .filter((entry) => entry.isFile() || entry.isDirectory())
        .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() })),
  };
}
