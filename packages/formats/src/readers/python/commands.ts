import { isOptionWord } from "../../arguments/scan.ts";
import type { Paste } from "../../launch/paste.ts";
import { runWords } from "../../launch/program.ts";
import { splitWords } from "../../launch/split-words.ts";
import { shellWord } from "../../text/quoting.ts";
import type { Quote, Text } from "../../text/text.ts";
import { verbatim } from "../../text/text.ts";
import { cover, spanOf } from "../../text/trace.ts";
import type { Place, Word, WordRow } from "../../text/word.ts";
import { runScript, shellHost } from "../shell/evaluate.ts";
import type { Machine, ProcessCall } from "./machine.ts";
import { follow } from "./statements.ts";
import type { Script } from "./syntax.ts";
import { itemsOf, scriptOf } from "./syntax.ts";
import { pythonString, textAt, wordsIn } from "./texts.ts";
import type { ListedWord } from "./values.ts";

/** Each list's brackets are a row, so a new option goes in after the last word, and is laid out like the others. */
function wordsOf(script: Script, listed: readonly ListedWord[], quote: Quote): Word[] {
  const rows = new Map<number, { row: WordRow; indexOf: Map<number, number> }>();
  const placeOf = ({ list, node }: ListedWord): Place | undefined => {
    if (!list) return undefined;
    if (!rows.has(list.from)) {
      const items = itemsOf(list).map(({ from, value }) => ({ from, to: value.to }));
      const spell: Quote = (word) => pythonString(quote(word));
      const row = { source: script.text, items, inline: ", ", continuation: ",", spell };
      rows.set(list.from, { row, indexOf: new Map(items.map(({ to }, index) => [to, index])) });
    }
    const { row, indexOf } = rows.get(list.from) ?? {};
    const index = indexOf?.get(node.to);
    return row && index !== undefined ? { row, index } : undefined;
  };
  const words = listed.map((word): Word => ({ text: textAt(script, word), place: placeOf(word) }));
  // A last word that was added by itself has no brackets to take another.
  const last = words.at(-1);
  if (last && !last.place) last.outer = words.findLast((word, at) => word.place && isOptionWord(words[at + 1]))?.place;
  return words;
}

function run({ script }: Machine, { command, node, usesShell, env }: ProcessCall, paste: Paste): void {
  const variables = new Map(
    [...env].map(([name, { value }]) => [
      name,
      { value: textAt(script, { value, node: value.node }), remove: () => [] },
    ]),
  );
  const span = cover(
    [node, ...(command.words ?? []).map((word) => word.list ?? node)].map(({ from, to }) =>
      spanOf(script.text, from, to),
    ),
  );
  const surroundings = {
    environment: { variables, additions: () => [] },
    context: [script.text.value],
    span,
    remarks: [],
  };
  const host = shellHost(paste);
  const { json, words } = command;
  const isPlain = (word: ListedWord): boolean => !/[\s'"$;&|<>\\]/.test(textAt(script, word).value);
  if (Array.isArray(json)) runWords(wordsOf(script, wordsIn(command, node), verbatim), surroundings, host);
  else if (words?.every(isPlain)) runWords(wordsOf(script, words, shellWord), surroundings, host);
  else if (usesShell) runScript(paste, textAt(script, { value: command, node: command.node }), [], surroundings);
  else runWords(splitWords(textAt(script, { value: command, node: command.node })), surroundings, host);
}

/** Finds the servers that a script starts as processes. */
export function findProcesses(document: Text, paste: Paste): string {
  const machine = follow(scriptOf(document));
  for (const call of machine.processes) run(machine, call, paste);
  return "Python";
}
