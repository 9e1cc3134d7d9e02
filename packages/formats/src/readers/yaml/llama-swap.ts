import type { Paste } from "../../launch/paste.ts";
import { runWords } from "../../launch/program.ts";
import { splitWords } from "../../launch/split-words.ts";
import type { Text } from "../../text/text.ts";
import { copy, decode, detached, join } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import { shellHost } from "../shell/evaluate.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, spanOfItem, writtenText } from "./document.ts";
import { serviceEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

export function isLlamaSwap(root: Item): boolean {
  return fieldsOf(get(root, "models")).some(({ value }) => get(value, "cmd"));
}

/** A macro may use those before it. `PORT`, `MODEL_ID` and `env.X` are llama-swap's to fill in. */
function withMacros(text: Text, macros: ReadonlyMap<string, Text>, paste: Paste): Text {
  return join(
    decode(copy(text), /\$\{([\w.-]+)\}/g, ([, name = ""]) => {
      const variable = macros.get(name);
      paste.spend(variable?.value.length ?? 0);
      return variable ? { value: variable.value, variable } : unknown(name);
    }),
  );
}

function macrosOf(owner: Item, inherited: ReadonlyMap<string, Text>, paste: Paste): Map<string, Text> {
  const macros = new Map(inherited);
  paste.spend(macros.size * 16);
  for (const { key, value } of fieldsOf(get(owner, "macros"))) if (value) macros.set(key, scalarText(value));
  return macros;
}

/** llama-swap drops comment lines and the backslashes that end lines, and splits the rest into words. No shell runs. */
export function findInLlamaSwap(root: Item, paste: Paste, context: readonly string[]): void {
  const shared = macrosOf(root, new Map(), paste);
  for (const { key, value: model } of fieldsOf(get(root, "models"))) {
    const command = get(model, "cmd");
    if (!model || !command) continue;
    const macros = new Map([["MODEL_ID", detached(key)]]);
    for (const [name, text] of macrosOf(model, shared, paste)) macros.set(name, withMacros(text, macros, paste));
    const fill = (text: Text): Text => withMacros(text, macros, paste);
    const line = join(decode(copy(fill(scalarText(command))), /^[ \t]*#.*$|\\[ \t]*$/gm, () => ""));
    const environment = serviceEnvironment(model, fill, "env");
    const surroundings = {
      environment,
      context: [writtenText(model), ...context],
      label: key,
      span: spanOfItem(command),
      remarks: [],
    };
    const since = paste.invocations.length;
    runWords(splitWords(line), surroundings, shellHost(paste));
    for (const invocation of paste.invocations.slice(since)) invocation.label = key;
  }
}
