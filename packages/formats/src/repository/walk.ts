import { InputError } from "@rungs/planner/deployment";
import ignore, { type Ignore } from "ignore";
import { join } from "pathe";
import { checkFileCount, TreeError } from "./limits.ts";
import type { Tree } from "./tree.ts";

/** Something that could not be read. */
export interface Fault {
  path: string;
  error: InputError;
}

/** What tools keep for themselves, whether or not a `.gitignore` says so. */
export function isPassedOver(folder: string): boolean {
  return /^(?:\.git|\.hg|\.svn|\.tox|\.venv|node_modules|site-packages|__pycache__)$/.test(folder);
}

interface Rules {
  /** Where its patterns start in a path. */
  start: number;
  patterns: Ignore;
}

function rulesIn(tree: Tree, folder: string): Rules[] {
  const names = folder === "." ? [".git/info/exclude", ".gitignore"] : [`${folder}/.gitignore`];
  return names.flatMap((name) => {
    const text = tree.read(name);
    const start = folder === "." ? 0 : folder.length + 1;
    return text ? { start, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) } : [];
  });
}

/** The deepest file that has a word on a path decides. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
  const answers = rules.map(({ start, patterns }) => patterns.test(path.slice(start)));
  return answers.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** The files under a folder that git would not ignore, in order. `counted` is how many the run has already. */
export function walk(tree: Tree, top: string, counted = 0): { paths: string[]; faults: Fault[] } {
  const paths: string[] = [];
  const faults: Fault[] = [];
  const enter = (folder: string, outer: readonly Rules[]): void => {
    try {
      const entries = tree.list(folder).sort((one, other) => (one.name < other.name ? -1 : 1));
      const hasRules = folder === "." || entries.some(({ name }) => name === ".gitignore");
      const rules = hasRules ? [...outer, ...rulesIn(tree, folder)] : outer;
      for (const { name, isFolder } of entries) {
        const path = folder === "." ? name : `${folder}/${name}`;
        if ((isFolder && isPassedOver(name)) || isIgnored(isFolder ? `${path}/` : path, rules)) continue;
        if (isFolder) enter(path, rules);
        else checkFileCount(counted + paths.push(path));
      }
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof TreeError) throw error;
      faults.push({ path: folder, error });
    }
  };
  const above = top === "." ? [] : top.split("/").map((_, depth, names) => join(".", ...names.slice(0, depth)));
  // A folder that is asked for by name is walked even if it is ignored itself.
  const inherited = above.flatMap((folder) => rulesIn(tree, folder));
  enter(top, isIgnored(`${top}/`, inherited) ? [] : inherited);
  return { paths, faults };
}
