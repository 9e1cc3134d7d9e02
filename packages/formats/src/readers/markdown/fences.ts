import { mentionsServer } from "../../launch/program.ts";
import { copy, decode, join, lineEnd, type Part, type Text } from "../../text/text.ts";

export interface Fence {
  /** In lower case, as the opening line names it. */
  language: string;
  text: Text;
  /** The prose since the fence before, and the opening line. */
  introduction: string;
}

/** People also close a fence at the end of its last line. */
const MARKER = /^([ \t>\uFEFF]{0,40})(`{3,}|~{3,})([^`\n]*)$|(?<!`)```[ \t]*$/gm;
/** MyST wraps whole sections in fences such as `{tab-item}`. Their lines are prose. */
const DIRECTIVE = /^\{(?!code)/;

export function hasFence(text: string): boolean {
  return text.search(MARKER) >= 0;
}

function body(document: Text, from: number, to: number, indent: string): Text {
  const whole = copy(document, from, Math.max(from, to), (added) => added.replace(/\n(?!\n)/g, `\n${indent}`));
  if (indent === "") return join([whole]);
  return join(
    decode(whole, new RegExp(`(?:^|\\n)[ \\t>]{1,${indent.length}}`, "g"), ([start]) =>
      start.startsWith("\n") ? "\n" : "",
    ),
  );
}

/** The code blocks, and the prose around them. A fence that is never closed runs to the end. */
export function splitFences(document: Text): { fences: Fence[]; prose: Text } {
  const { value } = document;
  const fences: Fence[] = [];
  const prose: Part[] = [];
  const directives: string[] = [];
  let open: RegExpExecArray | undefined;
  let done = 0;
  const close = ({ 1: indent = "", 3: info = "", index }: RegExpExecArray, end: number): void => {
    const opened = lineEnd(value, index);
    const from = mentionsServer(info) ? opened - info.length : Math.min(opened + 1, value.length);
    const language = /[a-z]+(?=[^}]*$)/.exec(info.slice(0, 80).toLowerCase())?.[0] ?? "";
    fences.push({ language, text: body(document, from, end, indent), introduction: value.slice(done, from) });
    prose.push(copy(document, done, index));
    done = lineEnd(value, end);
  };
  for (const marker of value.matchAll(MARKER)) {
    const [, indent, ticks = "```", info = ""] = marker;
    if (!open) {
      if (indent === undefined) continue;
      if (DIRECTIVE.test(info)) directives.push(ticks);
      else if (info.trim() === "" && directives.at(-1) === ticks) directives.pop();
      else open = marker;
    } else if (ticks.startsWith(open[2] ?? "") && info.trim() === "") {
      close(open, marker.index);
      open = undefined;
    }
  }
  if (open) close(open, value.length);
  prose.push(copy(document, done));
  return { fences, prose: join(prose) };
}
