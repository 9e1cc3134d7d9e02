import type { Json } from "@rungs/planner/deployment";
import { insertAfter, type Row, removeItems, separatorLike } from "./row.ts";
import type { Span } from "./span.ts";
import type { Change, Quote, Text } from "./text.ts";
import { spanOf } from "./trace.ts";

export interface WordRow extends Row {
  /** Spells a whole new word. */
  spell: Quote;
}

export interface Place {
  row: WordRow;
  index: number;
}

/** An option written as a key and its value, as in a config file. */
export interface Pair {
  /** Whether the value is a mapping, and not JSON in a string. */
  isMapping?: boolean;
  set(keys: readonly string[], value: Json): Change[];
  remove(keys: readonly string[]): Change[];
}

/** One argument of a program, whatever wrapper passed it. */
export interface Word {
  text: Text;
  place?: Place;
  /** Where the word came out of a variable that holds several: the place of that variable. */
  outer?: Place;
  pair?: Pair;
}

export function spanOfWord({ text, place }: Word): Span | undefined {
  const written = place?.row.items[place.index];
  return place && written ? spanOf(place.row.source, written.from, written.to) : spanOf(text);
}

/** Adds an option and its values after a word, laid out like the option at `like`. */
export function insertWords({ row, index }: Place, words: readonly string[], like: Place | undefined): Change {
  const separator = separatorLike(row, like?.row === row ? like.index : index);
  return insertAfter(row, index, separator + words.map(row.spell).join(row.inline ?? separator));
}

export function removeWords(words: readonly Word[]): Change[] {
  const runs: (Place & { last: number })[] = [];
  for (const { place } of words) {
    const run = runs.at(-1);
    if (!place) continue;
    if (run?.row === place.row && place.index === run.last + 1) run.last = place.index;
    else runs.push({ ...place, last: place.index });
  }
  return runs.map(({ row, index, last }) => removeItems(row, index, last));
}
