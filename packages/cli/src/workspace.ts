import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type CheckChoices, type Checked, check } from "@rungs/formats/check";
import { type Found, Repository } from "@rungs/formats/repository";
import { InputError } from "@rungs/planner/deployment";
import { linkedNodes } from "@rungs/planner/link";
import type { ChoiceFlags } from "./choices.ts";
import { supplied } from "./choices.ts";
import { pathWithin, rootOf, treeAt } from "./disk.ts";
import type { Source } from "./source.ts";

/** Where a file or a folder lies. */
export interface Place {
  repository: Repository;
  /** From the root of its tree. */
  path: string;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}

/** A path of a tree as the user would write it. */
export function shownPath({ repository, path }: Place): string {
  return relative(".", join(repository.tree.root ?? ".", path)) || ".";
}

/** The trees that one run touches, and the flags that hold in all of them. */
export class Workspace {
  readonly #choices: CheckChoices;
  readonly #root: string | undefined;
  readonly #repositories = new Map<string, Repository>();
  readonly #roots = new Map<string, string>();

  constructor(choices: CheckChoices, root: string | undefined) {
    if (root !== undefined && !isFolder(root)) throw new InputError(`--root ${root} is no folder.`);
    this.#choices = choices;
    this.#root = root && realpathSync(root);
  }

  /** Standard input is taken to lie in the current folder. */
  placeOf(given = "-", isAFolder = false): Place {
    const folder = realpathSync(isAFolder ? given : dirname(resolve(given)));
    const asked = this.#root && pathWithin(this.#root, folder) ? this.#root : undefined;
    const root = asked ?? (isAFolder ? undefined : this.#roots.get(folder)) ?? rootOf(folder, isAFolder);
    if (!isAFolder) this.#roots.set(folder, root);
    const repository = this.#repositories.get(root) ?? new Repository(treeAt(root), this.#choices);
    this.#repositories.set(root, repository);
    return { repository, path: pathWithin(root, isAFolder ? folder : join(folder, basename(given))) ?? "." };
  }

  async open({ text, link, path: given }: Source): Promise<Found> {
    if (!link) {
      const { repository, path } = this.placeOf(given);
      return repository.open(path, text);
    }
    return {
      path: "link",
      read: new Set(),
      checked: await check({ text, linked: { text, nodes: linkedNodes(link) } }, this.#choices),
    };
  }

  async check(source: Source): Promise<Checked> {
    return (await this.open(source)).checked;
  }
}

export async function workspaceFor(flags: ChoiceFlags): Promise<Workspace> {
  return new Workspace(await supplied(flags), flags.root);
}
