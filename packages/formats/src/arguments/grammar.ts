import { minorOf } from "@rungs/planner/engines";
import table from "./parser-table.json" with { type: "json" };

/** What follows an option: nothing (a `boolean` has a `--no-` form too), one word, at most one, or several. */
export type Arity = "flag" | "boolean" | "one" | "optional" | "many";
export type KeyKind = "boolean" | "integer" | "other";

export interface KnownOption {
  /** In snake case. */
  name: string;
  arity: Arity;
  negated: boolean;
}

interface Parser {
  /** By flag, short ones included. */
  options: Map<string, KnownOption>;
  /** The keys of `compilation_config`, by their whole path. */
  keys: Map<string, KeyKind>;
}

/** What a release's parser takes. */
export interface Grammar extends Parser {
  release: string | undefined;
  /** The release, if we have its list: only then is an unknown name an error. */
  listed: string | undefined;
}

interface ReleaseRun {
  first: number;
  last: number;
  names: Partial<Record<Arity | "short" | `${KeyKind}-key`, string>>;
}

/** `tools/record` writes the table from each release's own parser. The last row is from before the oldest in it. */
const SPANS: ReleaseRun[] = [{ first: 0, last: 0, names: { many: "cuda-graph-sizes" } }, ...table.spans];
const ARITIES: readonly Arity[] = ["flag", "boolean", "one", "optional", "many"];
const KEY_KINDS: readonly KeyKind[] = ["boolean", "integer", "other"];
const NEWEST = Math.max(...table.releases);
const PARSERS = new Map<string, Parser>();

/** All that any of these minor releases takes. Without any, all that any release takes. */
function parserOf(minors: readonly number[]): Parser {
  const known = PARSERS.get(String(minors));
  if (known) return known;
  const spans = SPANS.filter(
    ({ first, last }) => minors.length === 0 || minors.some((minor) => first <= minor && minor <= last),
  );
  // Where releases disagree, the later one counts.
  const namesOf = (kind: keyof ReleaseRun["names"], span: ReleaseRun): string[] => span.names[kind]?.split(" ") ?? [];
  const parser: Parser = { options: new Map(), keys: new Map() };
  for (const span of spans.toSorted((one, other) => one.last - other.last)) {
    for (const arity of ARITIES) {
      for (const spelling of namesOf(arity, span)) {
        const name = spelling.replaceAll("-", "_");
        parser.options.set(`--${spelling}`, { name, arity, negated: false });
        if (arity === "boolean") parser.options.set(`--no-${spelling}`, { name, arity, negated: true });
      }
    }
    for (const kind of KEY_KINDS)
      for (const key of namesOf(`${kind}-key`, span)) parser.keys.set(`compilation_config.${key}`, kind);
  }
  for (const [short = "", long] of spans.flatMap((span) => namesOf("short", span)).map((pair) => pair.split("="))) {
    const option = parser.options.get(`--${long}`);
    if (option) parser.options.set(short, option);
  }
  PARSERS.set(String(minors), parser);
  return parser;
}

/** A patch can take an option of the next release early, and a candidate or a build can still have the last one's. */
function minorsBehind(release: string): number[] {
  const minor = minorOf(release);
  if (/^\d+\.\d+(?:\.0)?(?:\.post\d+|\+.*)?$/.test(release)) return [minor];
  return /rc|dev/.test(release) ? [minor - 1, minor, minor + 1] : [minor, minor + 1];
}

export function grammarOf(release: string | undefined): Grammar {
  const minors = minorsBehind(release ?? "");
  const isListed = minors.every((minor) => table.releases.includes(minor));
  return {
    release,
    listed: isListed ? release?.replace(/\.post\d+$|\+.*$/, "") : undefined,
    ...parserOf(isListed ? minors : []),
  };
}

/** Whether the release is known to be older than 0.`minor`. */
export function isBefore({ release = "" }: Grammar, minor: number): boolean {
  return minorOf(release) < minor && !release.startsWith("0.1.dev");
}

export function flagOf(name: string): string {
  return `--${name.replaceAll("_", "-")}`;
}

/** The options that a spelling can mean: itself, or else every one that it is a prefix of. */
export function findOptions(spelling: string, { options, listed }: Grammar): KnownOption[] {
  const exact = options.get(spelling);
  if (exact) return [exact];
  if (!/^--./.test(spelling)) return [];
  const startingIn = (among: Parser["options"]): KnownOption[] => {
    const matches: KnownOption[] = [];
    among.forEach((option, flag) => {
      if (flag.startsWith(spelling)) matches.push(option);
    });
    return matches;
  };
  const matches = startingIn(options);
  if (listed || matches.length < 2) return matches;
  // An abbreviation that some release takes must not be made ambiguous by another release's options.
  const byRelease = table.releases.toReversed().map((minor) => startingIn(parserOf([minor]).options));
  return byRelease.find(({ length }) => length === 1) ?? matches;
}

/** The option of any release with exactly this flag. */
export function anyOption(flag: string): KnownOption | undefined {
  return parserOf([]).options.get(flag);
}

/** The last release that took a flag or a key which this one lacks, if it has been dropped since. */
export function droppedAfter(name: string, { release = "" }: Grammar): string | undefined {
  const had = (minor: number): boolean => parserOf([minor]).options.has(name) || parserOf([minor]).keys.has(name);
  const last = table.releases.findLast((minor) => minor < (minorOf(release) || NEWEST) && had(minor));
  return last === undefined ? undefined : `0.${last}`;
}
