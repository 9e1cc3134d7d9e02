import { type Arity, LISTED_RELEASES, OPTION_NAMES, SHORT_NAMES } from "./option-names.ts";

export interface KnownOption {
  /** In snake case. */
  name: string;
  arity: Arity;
  negated: boolean;
}

/** What a release's parser takes. */
export interface Grammar {
  release: string | undefined;
  /** The release, if we have its list: only then is an unknown name an error. */
  listed: string | undefined;
  options: ReadonlyMap<string, KnownOption>;
}

const ARITIES: readonly Arity[] = ["flag", "boolean", "one", "optional", "many"];
const optionsByRelease = new Map<string | undefined, Map<string, KnownOption>>();

function optionsOf(listed: string | undefined): Map<string, KnownOption> {
  const options = optionsByRelease.get(listed) ?? new Map<string, KnownOption>();
  if (options.size > 0) return options;
  for (const group of OPTION_NAMES.filter(({ releases }) => listed === undefined || releases.includes(listed))) {
    for (const arity of ARITIES) {
      for (const spelling of group[arity]?.match(/\S+/g) ?? []) {
        const name = spelling.replaceAll("-", "_");
        options.set(`--${spelling}`, { name, arity, negated: false });
        if (arity === "boolean") options.set(`--no-${spelling}`, { name, arity, negated: true });
      }
    }
  }
  optionsByRelease.set(listed, options);
  return options;
}

export function grammarOf(release: string | undefined): Grammar {
  const listed = LISTED_RELEASES.find((known) => known === release?.replace(/\.post\d+$|\+.*$/, ""));
  return { release, listed, options: optionsOf(listed) };
}

/** Whether the release is known to be older than 0.`minor`. */
export function isBefore({ release }: Grammar, minor: number): boolean {
  return Number(/^0\.(\d+)/.exec(release ?? "")?.[1]) < minor;
}

export function flagOf(name: string): string {
  return `--${name.replaceAll("_", "-")}`;
}

/** The options that a spelling can mean: itself, or else every one that it is a prefix of. */
export function findOptions(spelling: string, { options, listed }: Grammar): KnownOption[] {
  const [long, since] = (Object.hasOwn(SHORT_NAMES, spelling) && SHORT_NAMES[spelling]) || [];
  const tooNew = since && listed && LISTED_RELEASES.indexOf(listed) < LISTED_RELEASES.indexOf(since);
  const exact = options.get(long && !tooNew ? `--${long}` : spelling);
  if (exact) return [exact];
  if (!/^--./.test(spelling)) return [];
  const matches: KnownOption[] = [];
  options.forEach((option, flag) => {
    if (flag.startsWith(spelling)) matches.push(option);
  });
  // An abbreviation that some release takes must not be made ambiguous by another release's options.
  const newest = LISTED_RELEASES.at(-1);
  const inNewest = listed || matches.length < 2 ? [] : findOptions(spelling, grammarOf(newest));
  return inNewest.length === 1 ? inNewest : matches;
}

/** The option of any release with exactly this flag. */
export function anyOption(flag: string): KnownOption | undefined {
  return optionsOf(undefined).get(flag);
}
