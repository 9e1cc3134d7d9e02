import { remark } from "../../arguments/report.ts";
import { isSettingWord } from "../../launch/container.ts";
import { type Invocation, NO_ENVIRONMENT, type Surroundings } from "../../launch/invocation.ts";
import type { Finder } from "../../launch/launches.ts";
import { readLaunches } from "../../launch/launches.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Format } from "../../launch/types.ts";
import { copy, detached, join, type Text } from "../../text/text.ts";
import { spanOf } from "../../text/trace.ts";
import { runScript } from "../shell/evaluate.ts";
import { withoutBrokenLines, withoutPrompts, withoutProse } from "../shell/terminal.ts";
import { findInUnit, looksLikeUnit } from "../systemd/format.ts";
import { findInYaml, looksLikeYaml } from "../yaml/format.ts";
import { withConfigFiles } from "../yaml/load.ts";
import { shownFiles } from "./shown-files.ts";

/** Options that were copied without their command. */
function withCommand(text: Text): Text {
  const start = /^\s*(?=--)/.exec(text.value)?.[0].length;
  if (start === undefined || !text.value.split(/\s+/, 64).some((word) => isSettingWord({ text: detached(word) })))
    return text;
  return join([{ ...copy(text, start, start), value: "vllm serve " }, copy(text, start)]);
}

function warnOfNoBreakSpace(text: Text, invocations: readonly Invocation[]): void {
  const at = text.value.search(/\u00A0-/);
  const span = at < 0 ? undefined : spanOf(text, at, at + 1);
  const warning = "The text has no-break spaces, as web pages give. Rungs reads them as spaces, but a shell does not.";
  if (span) invocations[0]?.remarks.push(remark("warning", warning, span));
}

/** The kernel looks for a program whose name ends in a carriage return. A pasted command has no shebang, and is fine. */
function warnOfLineEnds(document: string, { invocations: [first] }: Paste): void {
  const shebang = /^\uFEFF?#!.*(?=\r\n)/.exec(document)?.[0];
  const warning =
    "This script has Windows line ends (CRLF), so Linux cannot run it as it is saved. Convert it with dos2unix. These results are for the converted script.";
  if (shebang) first?.remarks.push(remark("warning", warning, { from: 0, to: shebang.length }));
}

/** Reads a terminal session, a script or a mix of commands and prose. */
export function findInShell(text: Text, paste: Paste, context: readonly string[] = []): string {
  const script = withoutPrompts(text);
  const syntax = withoutProse(script.value);
  const surroundings: Surroundings = { environment: NO_ENVIRONMENT, context, span: undefined, remarks: [] };
  for (const [name, contents] of shownFiles(script)) paste.write(name, contents);
  const [since, writesBefore, faultBefore] = [paste.invocations.length, paste.writes.length, paste.fault];
  const isTemplate = paste.templateCalls.length > 0 && /\$\{?[1-9]/.test(syntax);
  for (const call of isTemplate ? paste.templateCalls : [undefined]) {
    if (call) paste.spend(syntax.length);
    runScript(paste, script, call, surroundings, syntax);
  }
  if (paste.fault && !faultBefore && paste.invocations.length === since)
    runScript(paste, script, undefined, surroundings, withoutBrokenLines(syntax));
  // A script or manifest that is written and never started is still what the operator means.
  for (const [name, file] of new Map(paste.invocations.length === since ? paste.writes.slice(writesBefore) : [])) {
    if (looksLikeYaml(file.value)) findInYaml(file, paste, [script.value, ...context]);
    else if (looksLikeUnit(file.value)) findInUnit(file, paste);
    else if (!/\.(?:ya?ml|py|json)$/.test(name)) {
      runScript(paste, file, undefined, { ...surroundings, context: [script.value, ...context] });
    }
  }
  const found = paste.invocations.slice(since);
  warnOfNoBreakSpace(text, found);
  return found.some(({ image }) => image) ? "docker run command" : "Shell command";
}

export const shellFormat: Format = {
  recognises: () => true,
  read: (text, options) => {
    const find: Finder = (document, paste) => {
      const format = findInShell(withCommand(document), paste);
      warnOfLineEnds(text, paste);
      return format;
    };
    return readLaunches(text, find, withConfigFiles(options));
  },
};
