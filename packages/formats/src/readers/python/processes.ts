import type { SyntaxNode } from "@lezer/common";
import type { Text } from "../../text/text.ts";
import { copy, detached, join } from "../../text/text.ts";
import { isUnknown, unknown } from "../../text/unknown.ts";
import type { Arguments } from "./calls.ts";
import type { Machine } from "./machine.ts";
import { toText } from "./operations.ts";
import { textAt, wordsIn } from "./texts.ts";
import type { ListedWord, Plain, Value } from "./values.ts";
import { isMapping } from "./values.ts";

const STARTS_PROCESS =
  /^(?:subprocess\.(?:Popen|run|call|check_call|check_output)|os\.(?:system|popen|execvp?e?)|asyncio\.create_subprocess_(?:exec|shell))$/;

export function listOfWords({ budget }: Machine, words: ListedWord[], node: SyntaxNode): Plain {
  return {
    ...budget.plain(
      words.map(({ value }) => budget.toJson(value)),
      node,
    ),
    words,
  };
}

/** Notes a call that starts a process, and tells whether it is one. */
export function noteProcess(
  machine: Machine,
  name: string,
  node: SyntaxNode,
  { positional, keywords }: Arguments,
): boolean {
  if (!STARTS_PROCESS.test(name)) return false;
  const given = positional[name.startsWith("os.exec") ? 1 : 0]?.value ?? keywords.entries.get("args")?.value;
  const spread = positional.flatMap(({ value, site }) =>
    site && "item" in site && !site.item.spread
      ? { value, node: site.item.value, list: keywords.brackets }
      : wordsIn(value, node),
  );
  const command = name.endsWith("_exec") ? listOfWords(machine, spread, node) : given;
  const own = keywords.entries.get("env")?.value;
  const env = isMapping(own) ? own.entries : machine.environment.entries;
  machine.budget.spend(env.size, 0, node);
  if (command && !isMapping(command)) {
    const usesShell = /system|popen|shell/.test(name) || keywords.entries.has("shell");
    machine.processes.push({ command, node, usesShell, env: new Map(env) });
  }
  return true;
}

/** What makes a command out of words, or words out of a command. */
export function textOperation(
  machine: Machine,
  name: string,
  owner: Value | undefined,
  [first]: Value[],
  node: SyntaxNode,
): Plain | undefined {
  if (!/^(?:json\.dumps|(?:shlex\.)?(?:join|split))$/.test(name)) return undefined;
  const { script, budget } = machine;
  const own = owner && budget.toJson(owner);
  const given = first && budget.toJson(first);
  if (name === "json.dumps" && given !== undefined && !(isMapping(first) && first.hidden))
    return typeof given === "string" && isUnknown(given) ? undefined : budget.plain(JSON.stringify(given), node);
  if (first && Array.isArray(given) && (name === "shlex.join" || (name === "join" && own === " "))) {
    const words = wordsIn(first, node);
    if (name === "shlex.join") return listOfWords(machine, words, node);
    const trace = (): Text => join(words.flatMap((word) => [copy(detached(" ")), copy(textAt(script, word))]).slice(1));
    return { ...budget.plain(given.map((word) => toText(word) ?? unknown("")).join(" "), node), words, trace };
  }
  // A command that is split only to be started is split when it is read.
  const split = name === "shlex.split" ? first : name === "split" && !first ? owner : undefined;
  return split && !isMapping(split) && /vllm/.test(String(split.json)) ? split : undefined;
}
