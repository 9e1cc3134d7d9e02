import { copy, decode, join, type Text } from "../../text/text.ts";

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
const PLAIN_ENGLISH = /^(?!echo |printf |log )(?:[a-z]+,? ){0,3}(?:we|it|the|is|my|our|this|you|i(?! in )) /;
const TOKEN = /\\.|['"]|(?<=^|[\s;])#|(?<!<)<<-? ?['"\\]?([A-Za-z_]\w*)['"]?/gs;

export function isProse(line: string): boolean {
  const start = line.trimStart().slice(0, 400);
  return SENTENCE.test(start) || PLAIN_ENGLISH.test(start);
}

/** A line of prose as blanks, but for a command that it quotes or ends with. */
function blankProse(line: string): string {
  const at = line.search(LAUNCH);
  const closing = line.indexOf("`", at);
  const command = at < 0 ? "" : line.slice(at, line[at - 1] === "`" && closing > 0 ? closing : undefined);
  const kept = /\s--?[a-zA-Z]|\\$/.test(command) ? command : "";
  return (" ".repeat(Math.max(at, 0)) + kept).padEnd(line.length);
}

/** Blanks the lines of prose around commands, where one apostrophe would swallow the rest. Offsets stay. */
export function withoutProse(text: string): string {
  let quote = "";
  let continued = false;
  let hereDocumentEnd: string | undefined;
  const lines = text.split("\n").map((written) => {
    if (hereDocumentEnd !== undefined) {
      if (written.trim() === hereDocumentEnd) hereDocumentEnd = undefined;
      return written;
    }
    const line =
      quote === "" && !continued && (isProse(written) || /^\s*`/.test(written)) ? blankProse(written) : written;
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

export function hasPrompt(line: string): boolean {
  return PROMPT.test(line);
}
