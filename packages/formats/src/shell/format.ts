import { isSettingWord } from "../launch/container.ts";
import { NO_ENVIRONMENT, type Surroundings } from "../launch/invocation.ts";
import { readLaunches } from "../launch/launches.ts";
import type { Paste } from "../launch/paste.ts";
import { copy, detached, join, type Text } from "../text/text.ts";
import type { Format } from "../types.ts";
import { findInYaml, looksLikeYaml } from "../yaml/format.ts";
import { runScript } from "./evaluate.ts";
import { withoutPrompts, withoutProse } from "./terminal.ts";

/** Options that were copied without their command. */
function withCommand(text: Text): Text {
  const start = /^\s*(?=--)/.exec(text.value)?.[0].length;
  if (start === undefined || !text.value.split(/\s+/, 64).some((word) => isSettingWord({ text: detached(word) })))
    return text;
  return join([{ ...copy(text, start, start), value: "vllm serve " }, copy(text, start)]);
}

/** Reads a terminal session, a script or a mix of commands and prose. */
export function findInShell(text: Text, paste: Paste, context: readonly string[] = []): string {
  const script = withoutPrompts(text);
  const syntax = withoutProse(script.value);
  const surroundings: Surroundings = { environment: NO_ENVIRONMENT, context, span: undefined, remarks: [] };
  const [since, filesBefore] = [paste.invocations.length, paste.files];
  const isTemplate = paste.templateCalls.length > 0 && /\$\{?[1-9]/.test(syntax);
  for (const call of isTemplate ? paste.templateCalls : [undefined]) {
    if (call) paste.spend(syntax.length);
    runScript(paste, script, call, surroundings, syntax);
  }
  // A script or manifest that is written and never started is still what the operator means.
  for (const [name, file] of paste.invocations.length === since ? paste.files : []) {
    if (filesBefore.get(name) === file) continue;
    if (looksLikeYaml(file.value)) findInYaml(file, paste, [script.value, ...context]);
    else if (!/\.(?:ya?ml|py|json)$/.test(name)) {
      runScript(paste, file, undefined, { ...surroundings, context: [script.value, ...context] });
    }
  }
  return paste.invocations.slice(since).some(({ image }) => image) ? "docker run command" : "Shell command";
}

export const shellFormat: Format = {
  recognises: () => true,
  read: (text, options) => readLaunches(text, (document, paste) => findInShell(withCommand(document), paste), options),
};
