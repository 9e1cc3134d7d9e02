import { formatNumber, InputError } from "@rungs/planner/deployment";

const MOST_FILES = 100_000;
export const MOST_LAUNCHES = 10_000;

/** Stops the whole run, and not just one file. */
export class TreeError extends InputError {}

/** Bad input that concerns one file, and lets the others be checked. */
export function isFileFault(error: unknown): error is InputError {
  return error instanceof InputError && !(error instanceof TreeError);
}

function refuse(what: string, most: number): never {
  throw new TreeError(
    `There are more ${what} here than the limit of ${formatNumber(most)}. Check one folder at a time, or leave some out with .gitignore.`,
  );
}

export function checkFileCount(files: number): void {
  if (files > MOST_FILES) refuse("files", MOST_FILES);
}

export function checkLaunchCount(launches: number): void {
  if (launches > MOST_LAUNCHES) refuse("launches", MOST_LAUNCHES);
}
