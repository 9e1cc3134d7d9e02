import { type LogLine, plainText } from "../log-lines.ts";

/** Lines that may be one message, which a terminal or a log viewer wrapped. */
export interface Passage {
  lines: LogLine[];
  /** The lines put together again: as if cut at a column, and as if broken between words. Empty for a single line. */
  joined: string[];
  /** Every line but the last fills the same width, which hardly happens unless they were cut. */
  isCut: boolean;
}

const NARROWEST_WINDOW = 40;
const MOST_LINES = 64;
/** How a log's entry, a traceback's frame or error, a progress bar and a line of Docker's begin. */
const OPENS_MESSAGE =
  /^(?:\(\w+ pid=\d+\)|\[?(?:INFO|DEBUG|WARNING|ERROR)\b|\[(?:rank\d|pod\/)|\d{4}-\d\d-\d\d[T ]|File "|Traceback \(|[\w.]{1,80}(?:Error|Exception):|[\w.-]{1,100} {1,80}\| |\{"log")|^.{0,80}\d%\|/;

function widthOf({ written }: LogLine): number {
  return written.length - Number(written.endsWith("\r"));
}

function continues(previous: LogLine, next: LogLine): boolean {
  const width = widthOf(previous);
  const wasFull = width >= NARROWEST_WINDOW || width + next.text.search(/\s|$/) >= NARROWEST_WINDOW;
  return wasFull && next.line === previous.line + 1 && !OPENS_MESSAGE.test(next.text);
}

function passageOf(lines: LogLine[]): Passage {
  if (lines.length === 1) return { lines, joined: [], isCut: false };
  const widths = lines.slice(0, -1).map(widthOf);
  const width = Math.max(...widths);
  // A copy from a terminal loses the space at which a line happened to end.
  const cut = lines.map((line) => line.written.slice(0, widthOf(line)) + (widthOf(line) < width ? " " : ""));
  return {
    lines,
    joined: [plainText(cut.join("")), lines.map(({ text }) => text).join(" ")],
    isCut: widths.length > 1 && widths.every((each) => each >= width - 1),
  };
}

export function* passagesOf(lines: readonly LogLine[]): Generator<Passage> {
  let run: LogLine[] = [];
  for (const line of lines) {
    const previous = run.at(-1);
    if (previous && (run.length === MOST_LINES || !continues(previous, line))) {
      yield passageOf(run);
      run = [];
    }
    run.push(line);
  }
  if (run.length > 0) yield passageOf(run);
}
