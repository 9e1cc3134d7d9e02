import { InputError, unlessInvalid } from "@rungs/planner/deployment";
import { basename, dirname, join, relative } from "pathe";
import { check, NothingFound } from "../check/check.ts";
import type { CheckChoices, Checked } from "../check/types.ts";
import type { Beside, EditedFiles } from "../launch/beside.ts";
import { CONFIG_MAP } from "../launch/beside.ts";
import { checkLaunchCount, isFileFault, MOST_LAUNCHES, TreeError } from "./limits.ts";
import type { TreeSettings } from "./settings.ts";
import { choicesFor, readSettings, SETTINGS_FILE } from "./settings.ts";
import type { Tree } from "./tree.ts";
import { placesOf } from "./tree.ts";
import {
  countServing,
  hasSignOfServer,
  isManual,
  isNamedLikeLaunch,
  mayHoldLaunch,
  startsNothing,
} from "./worth-reading.ts";

/** A file of the tree, checked. */
export interface Found {
  path: string;
  checked: Checked;
  /** The files beside it that were read. It grows as launches are judged. */
  read: Set<string>;
}

export interface Opening {
  /** Which of the files beside it a fix may go into. None, if absent. */
  mayEdit?(path: string): boolean;
  /** New texts that stand in for files of the tree. */
  edited?: EditedFiles;
}

/** Characters that are kept from the first look at a tree, so that most files are read only once. */
const MOST_TEXT_KEPT = 2 ** 24;

/** Reads the files of a tree with what lies around them: `rungs.yaml`, and the files that they name. */
export class Repository {
  readonly tree: Tree;
  readonly #flags: CheckChoices;
  readonly #settings = new Map<string, Promise<{ folder: string; settings: TreeSettings } | undefined>>();
  /** What `checkSize` read, until `find` takes it. Empty for a file that starts no server. */
  readonly #glimpsed = new Map<string, string>();
  readonly #configMaps = new Map<string, { path: string; text: string }[]>();

  constructor(tree: Tree, flags: CheckChoices = {}) {
    this.tree = tree;
    this.#flags = flags;
  }

  async #readSettings(folder: string): Promise<{ folder: string; settings: TreeSettings } | undefined> {
    const path = join(folder, SETTINGS_FILE);
    try {
      const text = this.tree.read(path);
      if (text !== undefined)
        return { folder, settings: await readSettings(text, (name) => this.tree.read(join(folder, name))) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new TreeError(`${path}${error.line ? `:${error.line}` : ""}: ${error.message}`, error);
    }
    return folder === "." ? undefined : this.#nearest(dirname(folder));
  }

  #nearest(folder: string): Promise<{ folder: string; settings: TreeSettings } | undefined> {
    const found = this.#settings.get(folder) ?? this.#readSettings(folder);
    this.#settings.set(folder, found);
    return found;
  }

  /** Nothing says which file holds a ConfigMap, so it is the one manifest in the launch's folder that does. */
  #configMap(name: string, folder: string): string[] {
    const manifests =
      this.#configMaps.get(folder) ??
      this.tree.list(folder).flatMap((entry) => {
        const path = join(folder, entry.name);
        const text = /\.ya?ml$/.test(path) ? unlessInvalid(() => this.tree.read(path)) : undefined;
        return text && /^kind: *["']?ConfigMap/m.test(text) ? { path, text } : [];
      });
    this.#configMaps.set(folder, manifests);
    const defines = (document: string): boolean =>
      /^kind: *["']?ConfigMap/m.test(document) && document.split(/[^\w.-]+/).includes(name);
    const holders = manifests.filter(({ text }) => text.includes(name) && text.split(/^---/m).some(defines));
    return holders.length === 1 ? holders.map(({ path }) => path) : [];
  }

  besideOf(from: string, read: Set<string>, { mayEdit, edited }: Opening = {}): Beside {
    return (name) => {
      const isMap = name.startsWith(CONFIG_MAP);
      for (const path of isMap
        ? this.#configMap(name.slice(CONFIG_MAP.length), dirname(from))
        : placesOf(name, from, this.tree)) {
        const text = path === from ? undefined : (edited?.[path] ?? unlessInvalid(() => this.tree.read(path)));
        if (text === undefined) continue;
        read.add(path);
        // Bytes that are no UTF-8 could not be written back.
        return { path, text, isEditable: mayEdit?.(path) && !text.includes("\uFFFD") };
      }
      return undefined;
    };
  }

  /** A file that is asked for by name. */
  async open(path: string, text: string, opening?: Opening): Promise<Found> {
    const nearest = await this.#nearest(dirname(path));
    const choices = nearest
      ? choicesFor(relative(`/${nearest.folder}`, `/${path}`), nearest.settings, this.#flags)
      : this.#flags;
    const read = new Set<string>();
    const files = { text, beside: this.besideOf(path, read, opening), isPython: path.endsWith(".py") };
    return { path, read, checked: await check(files, choices) };
  }

  /** The text of a file that a walk came upon, if it may start a server. */
  async textOf(path: string): Promise<string | undefined> {
    if (!mayHoldLaunch(path)) return undefined;
    const nearest = await this.#nearest(dirname(path));
    if (basename(path) === SETTINGS_FILE || nearest?.settings.excludes(relative(`/${nearest.folder}`, `/${path}`)))
      return undefined;
    const text = isNamedLikeLaunch(path) ? this.tree.read(path) : unlessInvalid(() => this.tree.read(path));
    return text !== undefined && hasSignOfServer(path, text) ? text : undefined;
  }

  /** A file that a walk came upon. Undefined where it starts no server. */
  async find(path: string, opening?: Opening): Promise<Found | undefined> {
    const text = this.#glimpsed.has(path) ? this.#glimpsed.get(path) : await this.textOf(path);
    this.#glimpsed.delete(path);
    if (!text) return undefined;
    try {
      const found = await this.open(path, text, opening);
      return startsNothing(found.checked) ? undefined : found;
    } catch (error) {
      const isQuiet = error instanceof NothingFound || isManual(path) || countServing(text) === 0;
      if (isFileFault(error) && isQuiet) return undefined;
      throw error;
    }
  }

  /** Refuses too many launches before any is judged. Counting them takes a reading, so a glance comes first. */
  async checkSize(paths: readonly string[]): Promise<void> {
    const quietly = async (count: () => Promise<number>): Promise<number> =>
      count().catch((error: unknown) => {
        if (isFileFault(error)) return 0;
        throw error;
      });
    let glimpsed = 0;
    let room = MOST_TEXT_KEPT;
    const glimpse = async (path: string): Promise<number> => {
      const text = (await this.textOf(path)) ?? "";
      room -= text.length;
      if (room > 0 || text === "") this.#glimpsed.set(path, text);
      return countServing(text);
    };
    for (const path of paths) glimpsed += await quietly(() => glimpse(path));
    if (glimpsed <= MOST_LAUNCHES) return;
    let launches = 0;
    for (const path of paths) {
      launches += await quietly(async () => (await this.find(path))?.checked.launches.length ?? 0);
      checkLaunchCount(launches);
    }
  }
}
