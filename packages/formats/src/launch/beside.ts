import { isUnknown } from "../text/unknown.ts";

/** A file that a launch names, such as that of `source` or `--config`. */
export interface BesideFile {
  path: string;
  text: string;
  /** A fix may go into it. */
  isEditable?: boolean;
}

/** Finds a file by the path that a text gives. One that starts with a slash may be a path inside a container. */
export type Beside = (name: string) => BesideFile | undefined;

export const CONFIG_MAP = "ConfigMap:";

/** The name under which `Beside` finds the manifest of a ConfigMap, whatever its file is called. */
export function configMapName(name: string): string {
  return CONFIG_MAP + name;
}

/** The new texts of files beside the launch, by path. */
export type EditedFiles = Readonly<Record<string, string>>;

export function withEdited(beside: Beside | undefined, edited: EditedFiles | undefined): Beside | undefined {
  if (!beside || !edited || Object.keys(edited).length === 0) return beside;
  return (name) => {
    const file = beside(name);
    return file && Object.hasOwn(edited, file.path) ? { ...file, text: edited[file.path] as string } : file;
  };
}

/** For files that came without their folders. */
export function byBaseName(files: Readonly<Record<string, string>>): Beside {
  return (name) => {
    const all = Object.entries(files);
    const [path, text] =
      all.find(([each]) => each === name) ?? all.find(([each]) => baseName(each) === baseName(name)) ?? [];
    return path === undefined || text === undefined ? undefined : { path, text };
  };
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Where a program stands, and so what its paths mean. */
export interface Whereabouts {
  directory?: string;
  /** The innermost last. */
  mounts?: readonly { outside: string; inside: string }[];
}

function isRooted(path: string): boolean {
  return /^[/~\uE000]/.test(path);
}

export function within(directory: string | undefined, path: string): string {
  return directory === undefined || isRooted(path) ? path : `${directory}/${path}`;
}

/** `-v outside:inside:ro`. A named volume is no place in the tree. */
export function mountOf(written: string): NonNullable<Whereabouts["mounts"]> {
  const [outside = "", inside = outside] = written.split(":");
  return /[./\uE000]/.test(outside) ? [{ outside, inside }] : [];
}

/** The path as the launch's own file would write it. Of one that is unknown in part, the known end stays. */
export function pathOutside(name: string, { directory, mounts = [] }: Whereabouts): string | undefined {
  const path = mounts.reduceRight(
    (inner, { outside, inside }) => {
      const folder = inside.replace(/\/+$/, "");
      return `${inner}/`.startsWith(`${folder}/`) ? outside + inner.slice(folder.length) : inner;
    },
    within(directory, name),
  );
  return isUnknown(path) ? /\uE001[^/\uE000]*(\/[^\uE000]+)$/.exec(path)?.[1] : path.replace(/^~/, "");
}
