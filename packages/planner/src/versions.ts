/** The 26 of `0.26.0`, `v0.26.1rc2` or `0.26`, and 1002 for `1.2`. Not a number for a build that is named by a commit. */
export function minorOf(version: string): number {
  const [, major, minor] = /^v?(\d+)\.(\d+)/.exec(version) ?? [];
  return Number(major) * 1000 + Number(minor);
}

/** Whether a minor release lies in a run of releases, which may be open at either end. */
export function isWithin(minor: number, [first = 0, last = Infinity]: readonly (number | undefined)[]): boolean {
  return first <= minor && minor <= last;
}
