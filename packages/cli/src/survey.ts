import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { checkLaunchCount, type Found, isFileFault, isManual, walk } from "@rungs/formats/repository";
import { count, InputError } from "@rungs/planner/deployment";
import { asInputError, located, reportBadInput } from "./exit.ts";
import { progressOf } from "./progress.ts";
import type { Source } from "./source.ts";
import { nameOf, readSource } from "./source.ts";
import type { Place } from "./workspace.ts";
import { isFolder, shownPath, type Workspace } from "./workspace.ts";

export interface Unreadable {
  file: string;
  line?: number;
  message: string;
}

/** A file that starts a server, as a command gets it. */
export interface Visit extends Found {
  /** As the user would write it. */
  file: string;
  place?: Place;
  /** Set where it was asked for by name. */
  source?: Source;
  /** The files beside it that have been read so far, as the user would write them. */
  alsoRead(): string[];
}

interface Target {
  file: string;
  /** Set where a walk came upon it. */
  place?: Place;
}

export interface Survey<Result> {
  results: Result[];
  unreadable: Unreadable[];
}

function targetsOf(
  paths: readonly string[],
  workspace: Workspace,
  isQuiet: boolean,
  fail: (file: string, error: InputError) => void,
): Target[] {
  const targets = new Map<string, Target>();
  for (const given of paths) {
    if (!isFolder(given)) {
      targets.set(resolve(given), {
        file: given,
        place: isQuiet && existsSync(given) ? workspace.placeOf(given) : undefined,
      });
      continue;
    }
    const { repository, path: top } = workspace.placeOf(given, true);
    const asGiven = (path: string): string => join(given, top === "." ? path : path.slice(top.length));
    const { paths: found, faults } = walk(repository.tree, top, targets.size);
    for (const { path, error } of faults) fail(asGiven(path), error);
    for (const path of found) {
      const file = asGiven(path);
      if (!targets.has(resolve(file))) targets.set(resolve(file), { file, place: { repository, path } });
    }
  }
  return [...targets.values()];
}

/**
 * Hands each file that starts a server to `visit`, one at a time, so that only what it returns is kept. A file or a
 * launch that cannot be read does not keep the others from being checked. `isQuiet`: named files are taken as in a walk.
 */
export async function survey<Result>(
  paths: readonly string[],
  workspace: Workspace,
  visit: (found: Visit) => Promise<(Result | InputError)[]>,
  isQuiet = false,
): Promise<Survey<Result>> {
  const outcomes: { file: string; key?: string; results: (Result | InputError)[] }[] = [];
  const targets = targetsOf(paths, workspace, isQuiet, (file, error) => outcomes.push({ file, results: [error] }));
  for (const repository of new Set(targets.flatMap(({ place }) => place?.repository ?? [])))
    await repository.checkSize(targets.flatMap(({ place }) => (place?.repository === repository ? place.path : [])));

  // The work is spread thinly over many functions. V8 would spend longer on inlining them than that saves.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  const readBeside = new Set<string>();
  const progress = progressOf(targets.length);
  let launches = 0;
  const check = async ({ file: given, place: walked }: Target, file: string): Promise<(Result | InputError)[]> => {
    const source = walked ? undefined : await readSource(given);
    const found = source ? await workspace.open(source) : await walked?.repository.find(walked.path);
    if (!found) return [];
    launches += found.checked.launches.length;
    checkLaunchCount(launches);
    const place = walked ?? (source?.link ? undefined : workspace.placeOf(source?.path));
    const alsoRead = (): string[] => (place ? [...found.read].map((path) => shownPath({ ...place, path })) : []);
    const results = await visit({ ...found, file, place, source, alsoRead });
    for (const path of alsoRead()) readBeside.add(path);
    return walked && isManual(file) ? results.filter((result) => !(result instanceof InputError)) : results;
  };
  try {
    for (const target of targets) {
      const file = target.place ? target.file : nameOf(target.file);
      const results = await check(target, file).catch((thrown: unknown) => {
        const error = asInputError(thrown);
        if (isFileFault(error)) return [error];

        throw error;
      });
      if (results.length > 0) outcomes.push({ file, key: target.place && shownPath(target.place), results });
      progress.step();
    }
  } finally {
    progress.end();
  }

  // A config or a script that a launch reads is judged there, and is no launch of its own.
  const own = outcomes.filter(({ key }) => key === undefined || !readBeside.has(key));
  if (own.length === 0 && !isQuiet) {
    const reason = `None of its ${count(targets.length, "file")} starts vLLM. Files that .gitignore names, links and binaries are passed over.`;
    own.push({
      file: paths.join(", "),
      results: [
        new InputError(targets.length > 0 ? reason : "It holds no file that git would not ignore, and so no launch."),
      ],
    });
  }
  const unreadable = own.flatMap(({ file, results }) =>
    results
      .filter((result) => result instanceof InputError)
      .map((error) => ({ file, line: error.line, message: reportBadInput(located(file, error)).message })),
  );
  return {
    unreadable,
    results: own.flatMap(({ results }) =>
      results.filter((result): result is Result => !(result instanceof InputError)),
    ),
  };
}
