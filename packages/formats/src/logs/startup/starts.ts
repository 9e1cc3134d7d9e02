import type { LogLine } from "../log-lines.ts";

/** The lines of one start of one server. */
export interface Start {
  /** The container or pod, where the log holds several. */
  source: string | undefined;
  lines: LogLine[];
}

/** Compose's `name-1  | ` and kubectl's `[pod/name/container]`. */
const SOURCE = /^(?:([\w.-]{1,100}) {1,80}\| |\[pod\/([\w.-]{1,253})[/\]])/;
const ARGUMENTS = /non-default args:/;
const ENGINE_CONFIG = /Initializing a V1 LLM engine/;
/** A start prints these before its arguments. */
const PREAMBLE = /version \d|[█▀▄]|[Pp]latform|plugins?\b/;

function bySource(lines: LogLine[]): Start[] {
  const sources = new Map<string | undefined, LogLine[]>();
  let source: string | undefined;
  for (const line of lines) {
    const [, container, pod] = SOURCE.exec(line.text) ?? [];
    source = container ?? pod ?? source;
    const own = sources.get(source) ?? [];
    own.push(line);
    sources.set(source, own);
  }
  return Array.from(sources, ([name, own]) => ({ source: name, lines: own }));
}

function byRestart({ source, lines }: Start): Start[] {
  const restarts = lines.flatMap(({ text }, index) => (ARGUMENTS.test(text) ? [index] : []));
  const firstLines = restarts.map((restart, order) => {
    const previous = restarts[order - 1];
    if (previous === undefined) return 0;
    let first = restart;
    while (first - 1 > previous && PREAMBLE.test(lines[first - 1]?.text ?? "")) first--;
    return first;
  });
  if (firstLines.length === 0) return lines.some(({ text }) => ENGINE_CONFIG.test(text)) ? [{ source, lines }] : [];
  return firstLines.map((first, order) => ({ source, lines: lines.slice(first, firstLines[order + 1]) }));
}

export function splitStarts(lines: LogLine[]): Start[] {
  return bySource(lines).flatMap(byRestart);
}
