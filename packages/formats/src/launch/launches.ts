import { readOptions, unlessInvalid } from "@rungs/planner/deployment";
import type { Span } from "../text/span.ts";
import { detached, openDocument, type Text } from "../text/text.ts";
import { unknown } from "../text/unknown.ts";
import type { Word } from "../text/word.ts";
import { pathOutside, withEdited } from "./beside.ts";
import { hintReader } from "./hints.ts";
import { type Imported, type ImportOptions, importInvocation } from "./import-invocation.ts";
import { reasonForNone } from "./no-launch.ts";
import { nameNodes } from "./nodes.ts";
import { Paste } from "./paste.ts";
import type { Launch, Reading } from "./types.ts";
import type { Reread } from "./write/pass.ts";
import { rewrite, rewriteTogether } from "./write/rewrite.ts";

/** Adds the invocations of a text to the paste, and returns the name of its format. */
export type Finder = (text: Text, paste: Paste) => string;

function positionalsOf({ imported }: Imported): number[] {
  return imported.unresolved.filter((name) => /^\d+$/.test(name)).map(Number);
}

/** One template runs once for each call. Of several, we cannot tell which a call is for, so only what all calls share is known. */
function callsForTemplates(launches: readonly Imported[], { calls }: Paste): Word[][] {
  const templates = launches.map(positionalsOf).filter((used) => used.length > 0);
  const needed = templates.flat().reduce((most, position) => Math.max(most, position), 1);
  const fitting = calls.filter((call) => call.length >= needed);
  const [first] = fitting;
  if (!first || templates.length === 0) return [];
  if (templates.length === 1) return fitting;
  const shared = (word: Word, index: number): boolean =>
    fitting.every((call) => call[index]?.text.value === word.text.value);
  return [first.map((word, index) => (shared(word, index) ? word : { text: detached(unknown(String(index + 1))) }))];
}

/** A loop or a function starts one command many times. Runs that differ only in such things as the port are one. */
function withoutRepeats(launches: Imported[]): Imported[] {
  if (launches.length < 2) return launches;
  const seen = new Set<string>();
  return launches.filter(({ invocation, imported }) => {
    const settings = unlessInvalid(() => readOptions(imported)) ?? imported;
    const key = JSON.stringify([invocation.span, imported.model_name, settings]);
    return !seen.has(key) && seen.add(key);
  });
}

function importAll(
  document: string,
  find: Finder,
  options: ImportOptions,
): { format: string; paste: Paste; launches: Imported[] } {
  const text = openDocument(document);
  const stated = document.includes("# rungs: ") ? document : "";
  const readHints = hintReader();
  const run = (paste: Paste): ReturnType<typeof importAll> => {
    const format = find(text, paste);
    const launches = paste.invocations.map((invocation) =>
      importInvocation(invocation, paste, options, readHints, stated),
    );
    return { format, paste, launches: withoutRepeats(launches) };
  };
  const first = run(new Paste(options.beside));
  const calls = callsForTemplates(first.launches, first.paste);
  return calls.length > 0 ? run(new Paste(options.beside, calls)) : first;
}

/** The one way from any wrapper to launches that can be edited. */
export function readLaunches(document: string, find: Finder, options: ImportOptions): Reading {
  const { format, paste, launches } = importAll(document, find, options);
  if (launches.length === 0) {
    if (paste.fault) throw paste.fault;
    return { kind: "none", reason: reasonForNone(document) };
  }
  const reread: Reread = ({ text, edited }) => ({
    text,
    edited,
    ...importAll(text, find, { ...options, beside: withEdited(options.beside, edited) }),
  });
  const names = nameNodes(launches);
  const readHints = hintReader();
  const draft = { text: document, edited: {}, launches, paste };
  const isOwn = (span: Span | undefined): span is Span => span !== undefined && !span.file;
  const editable = launches.map(
    ({ imported, spans, messages, invocation }, index): Launch => ({
      imported,
      ...names[index],
      span: isOwn(invocation.span) ? invocation.span : { from: 0, to: document.length },
      spans: Object.fromEntries(Object.entries(spans).filter(([, span]) => isOwn(span))),
      messages: messages.map(({ span, ...message }) => (isOwn(span) ? { ...message, span } : message)),
      modelPath: imported.model_name ? pathOutside(imported.model_name, invocation) : undefined,
      refusalBy: (vllm_version) =>
        importInvocation(invocation, paste, { ...options, vllm_version }, readHints).imported.rejected,
      rewrite: (edits) => rewrite(draft, index, edits, reread),
    }),
  );
  return {
    kind: "deployment",
    format,
    launches: editable,
    rewriteTogether: (edits) => {
      const byIndex = new Map(editable.map((launch, index) => [index, edits.get(launch) ?? []]));
      const { refused, ...rewritten } = rewriteTogether(draft, byIndex, reread);
      return { ...rewritten, refused: new Map([...refused].map(([index, why]) => [editable[index] as Launch, why])) };
    },
  };
}
