import type { SyntaxNode } from "@lezer/common";
import { isJsonObject, type Json, type JsonObject } from "@rungs/planner/deployment";
import { ARGUMENT_NAMES, isRead } from "../../arguments/argument-names.ts";
import { typeCompilationConfig } from "../../arguments/compilation-config.ts";
import { type Grammar, grammarOf, isBefore } from "../../arguments/grammar.ts";
import type { Message } from "../../arguments/report.ts";
import { Rejection, remark } from "../../arguments/report.ts";
import { holdsUnknown } from "../../arguments/values.ts";
import { detectHints, type Hints } from "../../launch/hints.ts";
import { statedAt, withStated } from "../../launch/stated.ts";
import type { ImportedDeployment, Launch, ReadOptions } from "../../launch/types.ts";
import { unreadParts } from "../../launch/unread.ts";
import { isEngineVariable } from "../../launch/variables.ts";
import type { Span } from "../../text/span.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { unknownNames } from "../../text/unknown.ts";
import type { EngineCall, Machine } from "./machine.ts";
import { toText } from "./operations.ts";
import { follow } from "./statements.ts";
import { firstError, parseScript, type Script } from "./syntax.ts";
import { type Entry, isMapping, type Mapping } from "./values.ts";

export interface ReadEngine extends Omit<Launch, "rewrite"> {
  script: Script;
  call: EngineCall;
}

/** What reading one engine's settings collects on the way. */
interface Collected {
  machine: Machine;
  spans: Record<string, Span>;
  unreadable: string[];
  unresolved: Set<string>;
  messages: Message[];
}

function spanOfEntry({ text }: Script, { site, value }: Entry): Span | undefined {
  const { from, to } =
    site === undefined
      ? value.node
      : "item" in site
        ? { from: site.item.from, to: site.item.value.to }
        : site.statement;
  return spanOf(text, from, to);
}

/** The known part of an entry. `None` counts as not passed. */
function readEntry(collected: Collected, path: string, entry: Entry, depth = 0): Json | undefined {
  const { script, budget } = collected.machine;
  const { value } = entry;
  budget.spend(1, depth, value.node);
  const span = isRead(path) ? spanOfEntry(script, entry) : undefined;
  if (span) collected.spans[path] = span;
  if (isMapping(value) && value.hidden === undefined) {
    const known = readEntries(collected, `${path}.`, value, depth + 1);
    return Object.keys(known).length === 0 && value.entries.size > 0 ? undefined : known;
  }
  const json = budget.toJson(value);
  if (!holdsUnknown(json)) return json ?? undefined;
  collected.unreadable.push(path);
  for (const name of unknownNames(JSON.stringify(json))) collected.unresolved.add(name);
  return undefined;
}

function readEntries(
  collected: Collected,
  prefix: string,
  { entries }: Pick<Mapping, "entries">,
  depth = 0,
): JsonObject {
  return Object.fromEntries(
    [...entries].flatMap(([key, entry]) => {
      const json = readEntry(collected, prefix + key, entry, depth);
      return json === undefined ? [] : [[key, json]];
    }),
  );
}

function typeConfig(collected: Collected, given: Json, grammar: Grammar): Json {
  const { spans, messages } = collected;
  const config = typeof given === "number" ? { [isBefore(grammar, 12) ? "level" : "mode"]: given } : given;
  if (!isJsonObject(config)) return config;
  try {
    return typeCompilationConfig(config, grammar, (severity, text, path) =>
      messages.push(remark(severity, text, spans[path] ?? spans.compilation_config)),
    );
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    messages.push(remark("error", error.message, spans.compilation_config));
    return config;
  }
}

function readEngine(machine: Machine, call: EngineCall, hints: Hints, grammar: Grammar): ReadEngine {
  const { script } = machine;
  const { node, hidden } = call.settings;
  const span = spanOf(script.text, node.from, node.to) ?? { from: 0, to: 0 };
  const collected: Collected = {
    machine,
    spans: {},
    unreadable: [],
    unresolved: new Set(unknownNames(hidden ?? "")),
    messages: [],
  };
  const { spans, unreadable, unresolved, messages } = collected;

  const { model, ...passed } = readEntries(collected, "", call.settings);
  const args = Object.fromEntries(Object.entries(passed).filter(([name]) => ARGUMENT_NAMES.has(name)));
  if (args.compilation_config !== undefined)
    args.compilation_config = typeConfig(collected, args.compilation_config, grammar);
  const variables = readEntries(collected, "env.", {
    entries: new Map([...call.env].filter(([name]) => isEngineVariable(name))),
  });

  if (hidden !== undefined)
    messages.push(
      remark(
        "warning",
        `Keywords from ${unknownNames(hidden).slice(0, 4).join(", ") || "a ** argument"} cannot be read, and are left out.`,
        span,
      ),
    );

  const rejected = messages.find(({ severity }) => severity === "error")?.text;
  const imported: ImportedDeployment = {
    model_name: typeof model === "string" ? model : null,
    args,
    env: Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, toText(value) ?? ""])),
    ...unreadParts(unresolved, unreadable),
    ...hints,
    // Ray starts the engine with the server's defaults.
    ...(call.kind !== "LLMConfig" && { entrypoint: call.kind === "LLM" ? "llm" : "engine" }),
    ...(hidden !== undefined && { problems: ["options-unread"] }),
    ...(rejected && { rejected }),
  };
  return { script, call, imported, span, spans, messages };
}

function checkSyntax(script: Script, call: SyntaxNode): void {
  const offset = firstError(call);
  if (offset === undefined) return;
  const cause =
    offset >= script.text.value.trimEnd().length
      ? "It ends before its brackets are closed"
      : "A comma, a quote or a bracket is missing or out of place";
  throw errorAt(script.text, offset, `This call is not valid Python. ${cause}.`);
}

/** The engines that a script builds. A call that runs several times with the same settings counts once. */
export function readEngines(source: string, options: ReadOptions): ReadEngine[] {
  const script = parseScript(source);
  const machine = follow(script);
  const hints = detectHints(source);

  const engines = new Map<string, ReadEngine>();
  for (const call of machine.engines) {
    checkSyntax(script, call.settings.node);
    const { from, to } = call.settings.node;
    const own = withStated(hints, statedAt(source, spanOf(script.text, from, to)));
    const grammar = grammarOf(options.vllm_version ?? own.engine?.release ?? options.usual_version);
    const engine = readEngine(machine, call, own, grammar);
    engines.set(JSON.stringify([engine.span, engine.imported]), engine);
  }
  return [...engines.values()].sort((first, second) => first.span.from - second.span.from);
}
