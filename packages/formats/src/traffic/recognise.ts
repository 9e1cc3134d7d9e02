import { LINE_END } from "./lines.ts";
import { findHeader, type Header } from "./tables/header.ts";

/** All but a log is recognised within this many characters. */
export const HEAD_LENGTH = 65_536;
const HEAD_LINES = 60;

const LOG_LINE =
  /Running:\s\d+\sreqs|\d\scontext\srequests,\s\d|\| Unpadded Tokens|^[ \t]{0,16}vllm[:_](num_requests_running|iteration_tokens_total_bucket)[{ ]/m;
const COMMAND = /\bvllm serve [^\s`]|openai\.api_server [-\\]/;

const JSON_KEYS = [
  ["query-range", /"resultType"\s*:|"errorType"\s*:|"result"\s*:\s*\[\s*\{\s*"metric"/],
  ["benchmark", /"(total_input_tokens|input_lens)"\s*:/],
  ["mooncake", /"input_length"\s*:/],
] as const;

/** `body` is the index of the first line to read. */
export type Shape = { kind: (typeof JSON_KEYS)[number][0]; body: number } | ({ kind: "table" } & Header);

/** What a text that starts so is, unless it is a log, whose traffic may come anywhere. */
export function shapeOf(text: string): Shape | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  if (LOG_LINE.test(head)) return undefined;
  const lines = head.split(LINE_END, HEAD_LINES);
  const body = lines.findIndex((line) => /^\s*(\{|\[\s*(\{|$))/.test(line));
  const json = body >= 0 && JSON_KEYS.find(([, keys]) => keys.test(head));
  if (json) return { kind: json[0], body };
  const header = findHeader(lines);
  return header && { kind: "table", ...header };
}

/** A command that is pasted with a table, or with a few lines of its log, is read as the command. */
export function holdsTraffic(text: string): boolean {
  if (text.startsWith("#!") || /^vllm serve /m.test(text)) return false;
  return shapeOf(text) !== undefined || (LOG_LINE.test(text) && !COMMAND.test(text));
}
