import { countWhile } from "../../text/lists.ts";
import type { Span } from "../../text/span.ts";
import type { Text } from "../../text/text.ts";
import { lineEnd, lineStart } from "../../text/text.ts";
import { referencesIn, spanOf } from "../../text/trace.ts";
import type { Imported } from "../import-invocation.ts";
import type { Binding, Paste } from "../paste.ts";

type Placed = Binding & { span: Span };

/** Where the document names the variables that reach a launch. */
export function referencesOf({ invocation: { words, environment } }: Imported): Span[] {
  const texts = [...words.map(({ text }) => text), ...[...environment.variables.values()].map(({ value }) => value)];
  return texts.flatMap((text) => referencesIn(text));
}

/** Where a script reads a variable, also in code that never runs or that Rungs does not follow. */
function readsOf(binding: Binding, script: Text): Span[] {
  const { name, scope = { script, from: 0, to: script.value.length } } = binding;
  const { value } = scope.script;
  const isArgument = /^\d/.test(name);
  const expanded = String.raw`\$[{(]?[#!]?(?:${name.replace(/\W/g, ".")}\b${isArgument ? "|[@*]" : ""})`;
  const calculated = String.raw`(?<=(?:\(\(|\blet )[^\n;$]{0,80})\b${name.replace(/\W/g, ".")}\b`;
  // A whole command in a variable is often printed before it runs, and should go on printing what runs.
  const holdsOptions = /(?:^|[\s"'(])--\w/.test(binding.script.value.slice(binding.from, binding.to));
  const mentions = value
    .slice(scope.from, scope.to)
    .matchAll(new RegExp(isArgument ? expanded : `${expanded}|${calculated}`, "g"));
  return Array.from(mentions).flatMap(({ index, 0: { length } }) => {
    const at = scope.from + index;
    const line = value.slice(lineStart(value, at), Math.min(lineEnd(value, at), at + 400));
    if (/^\s*#/.test(line) || (holdsOptions && /^\s*(?:echo|printf) [^|>;&]*$/.test(line))) return [];
    return spanOf(scope.script, at, at + length) ?? [];
  });
}

export interface Sharing {
  /** The variables whose value a stretch of the document is part of. */
  variablesAt(span: Span): Placed[];
  /** Whether anything but the launches reads one of those. Launches are compared by reading the text again. */
  isReadElsewhere(span: Span): boolean;
}

function keyOf({ file = "", from }: Span): string {
  return `${file}:${from}`;
}

export function sharingIn(launches: readonly Imported[], { bindings, sourced }: Paste): Sharing {
  const placed = bindings
    .flatMap((binding) => {
      const span = spanOf(binding.script, binding.from, binding.to);
      return span ? { ...binding, span } : [];
    })
    .sort((one, other) => one.span.from - other.span.from);
  const own = placed.filter(({ span }) => !span.file);
  const variablesAt = ({ from, to, file }: Span): Placed[] => {
    const inFile = file ? placed.filter(({ span }) => span.file === file) : own;
    const end = countWhile(inFile, ({ span }) => span.from <= to);
    return inFile.slice(Math.max(0, end - 8), end).filter(({ span }) => from <= span.to);
  };
  // Scripts that source one another share their variables.
  const readsAnywhere = (binding: Placed): Span[] =>
    [...(sourced.has(binding.script) && !binding.scope ? sourced : [binding.script])].flatMap((script) =>
      readsOf(binding, script),
    );
  let accounted: Set<string> | undefined;
  const verdicts = new Map<Placed, boolean>();
  const isShared = (binding: Placed): boolean => {
    accounted ??= new Set(launches.flatMap(referencesOf).map(keyOf));
    if (!verdicts.has(binding)) {
      verdicts.set(binding, false);
      const isForeign = (read: Span): boolean => {
        const holders = variablesAt(read);
        return holders.length > 0 ? holders.some(isShared) : !accounted?.has(keyOf(read));
      };
      verdicts.set(binding, readsAnywhere(binding).some(isForeign));
    }
    return verdicts.get(binding) === true;
  };
  return { variablesAt, isReadElsewhere: (span) => variablesAt(span).some(isShared) };
}
