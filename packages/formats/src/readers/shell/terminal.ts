import { parse } from "unbash";
import { countWhile } from "../../text/lists.ts";
import { copy, decode, join, lineEnd, lineStart, type Text } from "../../text/text.ts";
import { PLACEHOLDER } from "../../text/unknown.ts";

const ENVIRONMENT_NAME = String.raw`(?:\([\w.-]{1,40}\) ?)?`;
const HOST_PROMPT = String.raw`(?:\[[\w.-]+@[^\]\n]{1,200}\]|[\w.-]{1,64}@[\w.-]{1,100}[: ][^\n#$%]{0,200}|(?:ba)?sh-[\d.]+)[#$%] ?`;
const PROMPT = new RegExp(`^[ \\t]{0,16}${ENVIRONMENT_NAME}(?:${HOST_PROMPT}|[$%❯] )`);
const DECORATION = new RegExp(`${PROMPT.source}|^>(?: |$)|\\u00A0`, "gm");

/** Drops prompts, and the `> ` of continued or quoted lines. A no-break space becomes a plain one. */
export function withoutPrompts(text: Text): Text {
  const { value } = text;
  // In a script, a line may well start with a redirection.
  const redirects = (at: number): boolean =>
    value.startsWith("\\\n> ", at - 2) &&
    /^> [\w$"{}/.-]*(?:\.log|\.out|\.txt|\/null|\$)[^\n]*$/m.exec(value.slice(at, at + 200))?.index === 0;
  return join(
    decode(copy(text), DECORATION, ({ 0: found, index }) =>
      found === "\u00A0" ? " " : redirects(index) ? undefined : "",
    ),
  );
}

const LAUNCH =
  /(?:\b[A-Z][A-Z\d_]{0,80}=\S{0,200} +){0,8}(?:vllm +serve|python[\d.]* +(?:-u +)?-m +vllm\.|docker +run)/;
const SENTENCE =
  /^(?:[A-Z][A-Za-z']*(?:[,.:!?]| |$)|[^\p{ASCII}\s]|\*|[-+] |\d+[.)] |\||[a-z']+:(?: |$)|(?:if|for|while|until|then|do|case|select|time|function|in) [a-z']+,? (?!in\b)[a-z']+,? [a-z]|(?:[a-z]+,? ){0,40}[a-z]+'[a-z]{1,2}\b)/u;
/** A line of a report, such as `vLLM Version : 0.23.1 (git sha: 0123)`. */
const LABELLED = /^(?:vLLM\b|\[(?:pip3?|conda)\] |[a-z][\w.-]*(?: [\w.()-]+){0,5} {2,}: )/;
const PLAIN_ENGLISH = /^(?!echo |printf |log )(?:[a-z]+,? ){0,3}(?:we|it|the|is|my|our|this|you|i(?! in )) /;
const TOKEN = /\\.|['"]|(?<=^|[\s;])#|(?<!<)<<-? ?['"\\]?([A-Za-z_]\w*)['"]?/gs;

export function isProse(line: string): boolean {
  const start = line.trimStart().slice(0, 400);
  return SENTENCE.test(start) || LABELLED.test(start) || PLAIN_ENGLISH.test(start);
}

/** A line of prose as blanks, but for a command that it quotes or ends with. */
function blankProse(line: string): string {
  const at = line.search(LAUNCH);
  const closing = line.indexOf("`", at);
  const command = at < 0 ? "" : line.slice(at, line[at - 1] === "`" && closing > 0 ? closing : undefined);
  const kept = /\s--?[a-zA-Z]|\\$/.test(command) ? command : "";
  return (" ".repeat(Math.max(at, 0)) + kept).padEnd(line.length);
}

const ASSIGNS = /^\s*(?:local|declare|typeset|readonly|export|unset|let|read|mapfile|readarray|set|eval) /;

/** Tells whether a line that reads like prose is shell: by its first word, or by its place in a text that parses. */
function shellTest(text: string): (line: string, offset: number) => boolean {
  let known: { functions: Set<string | undefined>; compounds: readonly { pos: number; end: number }[] } | undefined;
  const study = (): NonNullable<typeof known> => {
    const { commands, errors } = parse(text);
    const definitions = text.matchAll(/(?<![\w-])(?:function +([\w-]+)|([\w-]+) ?\(\))/g);
    return {
      functions: new Set(Array.from(definitions, ([, keyworded, plain]) => keyworded ?? plain)),
      compounds: errors?.length ? [] : commands.filter(({ command }) => command.type !== "Command"),
    };
  };
  return (line, offset) => {
    known ??= study();
    const start = offset + line.search(/\S/);
    const around = known.compounds[countWhile(known.compounds, ({ end }) => end <= start)];
    if (around && around.pos <= start) return true;
    return known.functions.has(/[^\s;]+/.exec(line)?.[0]) || (ASSIGNS.test(line) && !/[a-z]'[a-z]/.test(line));
  };
}

/** Blanks the lines of prose around commands, where one apostrophe would swallow the rest. Offsets stay. */
export function withoutProse(text: string): string {
  const isShell = shellTest(text);
  let offset = 0;
  let openCases = 0;
  let quote = "";
  let continued = false;
  let hereDocumentEnd: string | undefined;
  const lines = text.split("\n").map((written) => {
    const start = offset;
    offset += written.length + 1;
    if (hereDocumentEnd !== undefined) {
      if (written.trim() === hereDocumentEnd) hereDocumentEnd = undefined;
      return written;
    }
    const looksLikeProse = quote === "" && !continued && openCases <= 0 && (isProse(written) || /^\s*`/.test(written));
    const line = looksLikeProse && !isShell(written, start) ? blankProse(written) : written;
    if (quote === "" && /(?:^|[\s;])case +\S+ +in\b/.test(line.slice(0, 400))) openCases++;
    if (openCases > 0 && /\besac\b/.test(line)) openCases--;
    continued = false;
    if (!/[\\'"<]/.test(line)) return line;
    for (const { 0: token, 1: delimiter } of `${line}\n`.matchAll(TOKEN)) {
      if (quote === "'") quote = token.endsWith("'") ? "" : quote;
      else if (token === "\\\n") continued = true;
      else if (token === quote) quote = "";
      else if (quote !== "") continue;
      else if (token === "#") break;
      else if (token === "'" || token === '"') quote = token;
      else hereDocumentEnd ??= delimiter;
    }
    return line;
  });
  return lines.join("\n");
}

/** The shell would take `<model>` for two redirections, and swallow the word after it. */
export function parseShell(syntax: string): ReturnType<typeof parse> {
  return parse(syntax.replace(PLACEHOLDER, (found) => "_".repeat(found.length)));
}

const MOST_BROKEN_LINES = 32;

/** Blanks each line at which the shell gives up, unless it is part of a launch. A script with a shebang holds no prose. */
export function withoutBrokenLines(text: string): string {
  let syntax = text;
  for (let turn = 0; turn < MOST_BROKEN_LINES && !text.startsWith("#!"); turn++) {
    const pos = parseShell(syntax).errors?.[0]?.pos;
    if (pos === undefined) break;
    const [from, to] = [lineStart(syntax, pos), lineEnd(syntax, pos)];
    const line = syntax.slice(from, to);
    const isCommand = LAUNCH.test(line) || syntax[from - 2] === "\\" || /^\s*(?:-|(?:export +)?\w+=|$)/.test(line);
    if (isCommand) break;
    syntax = syntax.slice(0, from) + " ".repeat(line.length) + syntax.slice(to);
  }
  return syntax;
}

export function hasPrompt(line: string): boolean {
  return PROMPT.test(line);
}
