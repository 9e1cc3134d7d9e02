import type { Launch, Reading, ReadOptions } from "../../launch/types.ts";
import { oneByOne } from "../../launch/write/one-by-one.ts";
import { readEngines } from "./engines.ts";
import { rewritePython } from "./rewrite.ts";

export function readPython(source: string, options: ReadOptions): Reading {
  const engines = readEngines(source, options);
  if (engines.length === 0) return { kind: "none", reason: "This Python builds no LLM or EngineArgs." };
  const launches = engines.map(
    ({ imported, span, spans, messages, call }, index): Launch => ({
      imported,
      ...(engines.length > 1 && { label: `${call.kind} ${index + 1}` }),
      span,
      spans,
      messages,
      rewrite: (edits) => rewritePython({ source, options, engines }, index, edits),
    }),
  );
  const rewriteTogether = oneByOne(source, launches, (text) => readPython(text, options));
  return { kind: "deployment", format: "Python", launches, rewriteTogether };
}
