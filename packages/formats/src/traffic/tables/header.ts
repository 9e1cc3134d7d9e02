/** Where a table's figures stand. Columns count from 0. */
export type Layout =
  | { kind: "trace"; time: number; prompt: number; output: number; milliseconds: boolean }
  | { kind: "series"; time: number }
  | { kind: "histogram"; size: number; weight: number };

export interface Header {
  layout: Layout;
  delimiter: string;
  /** The index of the line that names the columns. Absent where a histogram starts with its figures. */
  names?: number;
  /** The index of the first line of figures. */
  body: number;
}

const TIME = /^(time|timestamp|date|datetime|arriv)/;
const PROMPT = /^(contexttokens|requesttokens|prompt(tokens|len|length)|input(tokens|len|length)|numprefilltokens)$/;
const OUTPUT = /^((generated|response|completion|output|numdecode)tokens|outputlen|outputlength)$/;
const WEIGHT = /count|steps|weight|freq|samples|share|percent|occur|times/;
const SIZE = /size|batch|token|req|concurren|running|seq/;
const PAIR =
  /^\s*"?\d[\d.,' \u00a0\u202f]{0,24}"?\s{0,40}[,;\t|: ]\s{0,40}"?-?\d[\d.,'e+ \u00a0\u202f-]{0,24}%?"?[\s,;]*$/i;
/** What `sort -n | uniq -c` prints: a count in seven columns, then the size. */
const COUNTED = /^(?= )[ \d]{6}\d \d+\s*$/;

export function isBlank(line: string): boolean {
  return /^[\s,;|"]*$|^\s*(#|```)/.test(line);
}

function delimiterOf(line: string): string {
  const unquoted = line.replace(/"[^"]*"/g, "").trim();
  return ["\t", ";", "|", ",", ":"].find((delimiter) => unquoted.includes(delimiter)) ?? " ";
}

/** Column names in lower case, letters and digits only. Enough to recognise a header without a CSV parser. */
function namesOf(line: string, delimiter: string): string[] {
  const unquoted = line.replace(/"[^"]*"/g, (name) => name.replace(/\W/g, "")).toLowerCase();
  const cells = delimiter === " " ? unquoted.trim().split(/\s+/) : unquoted.split(delimiter);
  return cells.map((cell) => cell.replace(/[^a-z\d]/g, ""));
}

function timedLayout(names: string[], firstRow: string): Layout | undefined {
  const [time = -1, prompt = -1, output = -1] = [TIME, PROMPT, OUTPUT].map((pattern) =>
    names.findIndex((name) => pattern.test(name)),
  );
  if (prompt >= 0 && output >= 0) {
    const milliseconds = names[prompt] === "inputlength" || /ms$/.test(names[time] ?? "");
    return { kind: "trace", time, prompt, output, milliseconds };
  }
  const isSeries = /^(time|timestamp|date|datetime)(utc|ms|s)?$/.test(names[time] ?? "") && names.length > 1;
  return isSeries && /\d:\d\d|\d{9}|\d{4}-\d\d|^[\d\s.,;"]+$/.test(firstRow) ? { kind: "series", time } : undefined;
}

function histogramHeader(lines: string[], filled: number[]): Header | undefined {
  const pairs = filled.filter((index) => PAIR.test(lines[index] ?? ""));
  const [body] = pairs;
  if (body === undefined) return undefined;
  const above = filled.filter((index) => index < body);
  if (above.length > 4 || pairs.length * 2 <= filled.length - above.length) return undefined;
  const firstRow = lines[body] ?? "";
  const delimiter = delimiterOf(firstRow);
  const names = above.at(-1);
  const [left = "", right = ""] = names === undefined ? [] : namesOf(lines[names] ?? "", delimiter);
  if (above.length > 0 && pairs.length < 2 && !SIZE.test(left + right)) return undefined;
  const weightFirst = COUNTED.test(firstRow) || (WEIGHT.test(left) && !SIZE.test(left) && SIZE.test(right));
  return {
    layout: { kind: "histogram", size: weightFirst ? 1 : 0, weight: weightFirst ? 0 : 1 },
    delimiter,
    names,
    body,
  };
}

/** Finds the table in the first lines of a text, under any title, `sep=` line or empty rows. */
export function findHeader(lines: string[]): Header | undefined {
  const filled = lines.flatMap((line, index) => (isBlank(line) ? [] : [index]));
  for (const [place, index] of filled.entries()) {
    const line = lines[index] ?? "";
    const delimiter = delimiterOf(line);
    if (delimiter === ":") continue;
    const layout = timedLayout(namesOf(line, delimiter), lines[filled[place + 1] ?? -1] ?? "");
    if (layout && (delimiter !== " " || layout.kind === "trace"))
      return { layout, delimiter, names: index, body: index + 1 };
  }
  return histogramHeader(lines, filled);
}
