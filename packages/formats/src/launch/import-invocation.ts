import { count } from "@rungs/planner/deployment";
import type { ConfigReader } from "../arguments/config-file.ts";
import { grammarOf, isBefore } from "../arguments/grammar.ts";
import { type ParsedArguments, parseArguments } from "../arguments/parse.ts";
import type { Remark } from "../arguments/report.ts";
import { remark } from "../arguments/report.ts";
import type { Text } from "../text/text.ts";
import { spanOf } from "../text/trace.ts";
import { isUnreadable, unknownNames } from "../text/unknown.ts";
import type { Word } from "../text/word.ts";
import type { Hints } from "./hints.ts";
import type { Invocation } from "./invocation.ts";
import type { Paste } from "./paste.ts";
import { statedAt, withStated } from "./stated.ts";
import type { ImportedDeployment, Launch, ReadOptions } from "./types.ts";
import { unreadParts } from "./unread.ts";
import { isEngineVariable } from "./variables.ts";

/** An invocation and what it means. */
export interface Imported extends Pick<Launch, "imported" | "spans" | "messages"> {
  invocation: Invocation;
  parsed: ParsedArguments;
}

/** A `--config` file is YAML, whose reader stands above this folder. */
export interface ImportOptions extends ReadOptions {
  readConfigWords(text: Text, paste: Paste, remarks: Remark[]): Word[];
}

const MOST_MESSAGES = 100;

function configReader(invocation: Invocation, paste: Paste, options: ImportOptions): ConfigReader {
  return (name, remarks) => {
    const text = paste.open(name, invocation, invocation.files) ?? invocation.files.get("");
    if (!text) return undefined;
    // Each launch that names the file has all of it for its arguments.
    paste.spend(text.value.length);
    return options.readConfigWords(text, paste, remarks);
  };
}

/** With Ray or several nodes, the other devices are elsewhere. */
function tooFewDevices({ devices }: Invocation, { args, spans, uses }: ParsedArguments): Remark[] {
  const needed = Number(args.tensor_parallel_size ?? 1);
  const isSpread = uses.has("nnodes") || uses.has("distributed_executor_backend") || uses.has("headless");
  if (!devices || isSpread || needed <= devices) return [];
  const text = `The tensor parallel size is ${needed}, but the container gets ${count(devices, "device")}. Give it ${needed}, or the server does not start.`;
  return [remark("warning", text, spans.tensor_parallel_size)];
}

export function importInvocation(
  invocation: Invocation,
  paste: Paste,
  options: ImportOptions,
  readHints: (texts: readonly string[]) => Hints,
  document = "",
): Imported {
  const { words, environment, image = "", context } = invocation;
  const ownWords = [...environment.variables.keys(), ...words.map(({ text }) => text.value)].join(" ");
  const hints = withStated(readHints([image, ownWords, ...context]), statedAt(document, invocation.span));
  // The parser of a release that is only a guess must refuse nothing.
  const named = hints.assumed?.includes("engine") ? undefined : hints.engine?.release;
  const grammar = grammarOf(options.vllm_version ?? named ?? options.usual_version);
  const parsed = parseArguments(words, grammar, configReader(invocation, paste, options));
  const { spans, unreadable, unresolved } = parsed;
  const env: Record<string, string> = {};
  for (const [name, { value }] of environment.variables) {
    if (!isEngineVariable(name)) continue;
    const span = spanOf(value);
    if (span) spans[`env.${name}`] = span;
    if (isUnreadable(value.value)) unreadable.push(`env.${name}`);
    else env[name] = value.value;
    for (const variable of unknownNames(value.value)) unresolved.push(variable);
  }
  // Parsers this old took much that later ones refuse, such as a value after a switch.
  const softened = (own: Remark): Remark =>
    isBefore(grammar, 10) && own.severity === "error"
      ? { ...own, severity: "warning", text: `In later releases: ${own.text}` }
      : own;
  const remarks = [...invocation.remarks, ...parsed.remarks.map(softened), ...tooFewDevices(invocation, parsed)];
  const rejected = remarks.find(({ severity }) => severity === "error")?.text;
  const problems = [...new Set(remarks.flatMap(({ problem }) => problem ?? []))];
  const imported: ImportedDeployment = {
    model_name: invocation.model ?? parsed.model,
    args: parsed.args,
    env,
    ...unreadParts(unresolved, unreadable),
    ...hints,
    ...(problems.length > 0 && { problems }),
    ...(rejected && { rejected }),
  };
  return {
    invocation,
    parsed,
    imported,
    spans,
    messages: remarks.slice(0, MOST_MESSAGES).map(({ problem: _, ...message }) => message),
  };
}
