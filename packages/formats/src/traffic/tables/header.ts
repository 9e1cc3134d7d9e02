/** Where a table's figures stand. Columns count from 0, and one that is missing is -1. */
export type Layout =
  | { kind: "trace"; time: number; prompt: number; output: number; milliseconds: boolean }
  | { kind: "series"; time: number }
  | { kind: "histogram"; size: number; weight: number; isOrderUnsure?: boolean };

export interface Header {
  layout: Layout;
  delimiter: string;
  /** The line that names the columns. Absent where a histogram starts with its figures. */
  heading?: string;
  /** The index of the first line under it. */
  body: number;
}

const TIME = /^(time|date|datetime|timestamp|arriv(al|ed)(time|at)?)(utc|ms|s|seconds)?$/;
const PROMPT = /^((context|request|numprefill)tokens|(prompt|input)(tokens|len|length))$/;
const OUTPUT = /^((generated|response|completion|numdecode)tokens|output(tokens|len|length))$/;
const WEIGHT = /^(n|times|(num|step|sample)?(counts?|steps|samples|weight|freq|frequency|share|percent|occurrences))$/;
const SIZE =
  /^(num|decode|concurrent|running|unpadded|step)?(batch|size|batchsize|tokens?|requests?|reqs|seqs|running|concurrency)(count|tokens|requests)?(?:(?:per|a|in)(?:step|batch))?$/;
const MOMENT = /\d:\d\d|\d{9}|\d{4}-\d\d|^[\d\s.,;"]*$/;
const NUMBER = /^\d[\d.,'e+%-]*$/i;
/** What `sort -n | uniq -c` prints: a count in seven columns, or on macOS in four, then the size. */
const COUNTED = /^(?= )[ \d]{6}\d \d+\s*$/;
const COUNTED_NARROW = /^(?:[ \d]{3}\d|\d{5,}) \d+\s*$/;
/** A space parts the cells, and the other mark the thousands. */
const SPACED_THOUSANDS = /^\d+ +\d{1,3}(?:,\d{3})+$|^\d{1,3}(?:,\d{3})+ +\d+$/;
const CHINESE_NAMES: [RegExp, string][] = [
  [/^(?:次数|步数|频次|频数|计数|数量)$/, "count"],
  [/^(?:请求数|并发数?|批大小|批次大小)$/, "requests"],
];
const MOST_TITLE_LINES = 4;

export function isBlank(line: string): boolean {
  return /^[\s,;|":-]*$|^\s*(#\s|#$|```)/.test(line);
}

function delimiterOf(line: string): string {
  const unquoted = line.replace(/"[^"]*"/g, "").trim();
  if (SPACED_THOUSANDS.test(unquoted)) return " ";
  return ["\t", ";", "|", ",", ":"].find((delimiter) => unquoted.includes(delimiter)) ?? " ";
}

/** Roughly, which is enough to recognise a table without loading the CSV parser. */
function cellsOf(line: string, delimiter: string): string[] {
  const unquoted = line.normalize("NFKC").replace(/"[^"]*"/g, (cell) => cell.replace(/\W/g, ""));
  return delimiter === " " ? unquoted.trim().split(/\s+/) : unquoted.split(delimiter).map((cell) => cell.trim());
}

function namedLayout(heading: string, delimiter: string, rows: string[]): Layout | undefined {
  const names = cellsOf(heading, delimiter).map(
    (cell) => CHINESE_NAMES.find(([pattern]) => pattern.test(cell))?.[1] ?? cell.toLowerCase().replace(/[^a-z\d]/g, ""),
  );
  const [time = -1, prompt = -1, output = -1, size = -1, weight = -1] = [TIME, PROMPT, OUTPUT, SIZE, WEIGHT].map(
    (pattern) => names.findIndex((name) => pattern.test(name)),
  );
  const timed =
    time >= 0 && names.length > 1 && delimiter !== " " && (rows.length === 0 || rows.some((row) => MOMENT.test(row)));
  const partOfTrace = timed && Math.max(prompt, output) >= 0 && !/running/i.test(heading);
  if (partOfTrace || Math.min(prompt, output) >= 0) {
    const milliseconds = names[prompt] === "inputlength" || /ms$/.test(names[time] ?? "");
    return { kind: "trace", time, prompt, output, milliseconds };
  }
  if (timed) return { kind: "series", time };
  // Beside a batch size, "requests" counts how often it occurred.
  const batchSize = names.findIndex((name) => /^(?:batch)?size$|^batch$/.test(name));
  if (
    weight < 0 &&
    names.length === 2 &&
    batchSize >= 0 &&
    /^(?:num)?(?:requests|reqs)$/.test(names[1 - batchSize] ?? "")
  )
    return { kind: "histogram", size: batchSize, weight: 1 - batchSize };
  return size >= 0 && weight >= 0 ? { kind: "histogram", size, weight } : undefined;
}

/** How many of a line's two cells are numbers; 0 if it has more or fewer cells. */
function numbersInPair(line: string, delimiter = delimiterOf(line)): number {
  const cells = cellsOf(line, delimiter);
  return cells.length === 2 ? cells.filter((cell) => NUMBER.test(cell)).length : 0;
}

/** Sizes come once each and in order, and counts seldom do. `isOrderUnsure` where the first column cannot be taken for them. */
function columnsOf(pairs: readonly string[], delimiter: string): Omit<Layout & { kind: "histogram" }, "kind"> {
  const [first, second] = [0, 1].map((column) => {
    const figures = pairs.map((row) => Number(cellsOf(row, delimiter)[column]?.replace(/\D/g, "")));
    return figures.every((figure, index) => index === 0 || figure > (figures[index - 1] ?? 0));
  });
  const isNarrow = pairs.every((row) => COUNTED_NARROW.test(row)) && pairs.some((row) => row.startsWith(" "));
  if (COUNTED.test(pairs[0] ?? "") || (isNarrow && !first)) return { size: 1, weight: 0 };
  return { size: 0, weight: 1, isOrderUnsure: second && (isNarrow || (!first && pairs.length > 3)) };
}

/** `batch size  count` over two columns: the names that it can be parted into. */
function partedHeading(heading: string): string {
  const words = heading.trim().split(/\s+/);
  const partings = words
    .slice(1, 6)
    .map((_, at) => [words.slice(0, at + 1), words.slice(at + 1)].map((name) => name.join("_")));
  return (
    partings.map((names) => names.join(" ")).find((parted) => namedLayout(parted, " ", [])?.kind === "histogram") ??
    heading
  );
}

/** Two columns of numbers, with names that we do not know or with none. */
function bareHistogram(lines: string[], filled: number[]): Header | undefined {
  const rows = filled.map((index) => lines[index] ?? "");
  const pairs = rows.filter((row) => numbersInPair(row) === 2);
  const [pair] = pairs;
  if (pair === undefined) return undefined;
  const delimiter = delimiterOf(pair);
  const damaged = (row: string): boolean =>
    numbersInPair(row, delimiter) > 0 && (delimiter !== " " || cellsOf(row, " ").every((cell) => /\d/.test(cell)));
  const first = rows.findIndex((row) => row === pair || damaged(row));
  if (first > MOST_TITLE_LINES || pairs.length * 2 <= rows.length - first || pairs.length <= first) return undefined;

  const above = rows[first - 1];
  const heading = above !== undefined && cellsOf(above, delimiter).length === 2 ? above : undefined;
  return {
    layout: { kind: "histogram", ...columnsOf(pairs, delimiter) },
    delimiter,
    heading,
    body: filled[first] ?? 0,
  };
}

/** Finds the table in the first lines of a text, under any title, `sep=` line or empty rows. */
export function findHeader(lines: string[]): Header | undefined {
  const filled = lines.flatMap((line, index) => (isBlank(line) ? [] : [index]));
  for (const [place, index] of filled.entries()) {
    const written = lines[index] ?? "";
    const delimiter = delimiterOf(written);
    const rows = filled.slice(place + 1, place + 3).map((row) => lines[row] ?? "");
    const heading = delimiter === " " && numbersInPair(rows[0] ?? "", " ") === 2 ? partedHeading(written) : written;
    const fits = rows.length === 0 || rows.some((row) => cellsOf(row, delimiter).some((cell) => /^\d/.test(cell)));
    const layout =
      fits && (delimiter !== " " || cellsOf(heading, " ").length <= 3) && namedLayout(heading, delimiter, rows);
    if (layout) return { layout, delimiter, heading, body: index + 1 };
  }
  return bareHistogram(lines, filled);
}
