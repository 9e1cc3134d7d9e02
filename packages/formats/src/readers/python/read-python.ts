import { withEdited } from "../../launch/beside.ts";
import { readLaunches } from "../../launch/launches.ts";
import type { Launch, Reading, ReadOptions } from "../../launch/types.ts";
import { oneByOne } from "../../launch/write/one-by-one.ts";
import { withConfigFiles } from "../yaml/load.ts";
import { findProcesses } from "./commands.ts";
import { readEngines } from "./engines.ts";
import { rewritePython } from "./rewrite.ts";
import { startsProcess } from "./starts-process.ts";

export function readPython(source: string, options: ReadOptions): Reading {
  const engines = readEngines(source, options);
  const started = startsProcess(source) ? readLaunches(source, findProcesses, withConfigFiles(options)) : undefined;
  if (engines.length === 0 && started?.kind === "deployment") return started;
  if (engines.length === 0)
    return { kind: "none", reason: "This Python builds no LLM or EngineArgs, and starts no vllm serve." };
  const launches = engines.map(
    ({ imported, span, spans, messages, call }, index): Launch => ({
      imported,
      ...(engines.length > 1 && { label: `${call.kind} ${index + 1}` }),
      span,
      spans,
      messages,
      modelPath: imported.model_name ?? undefined,
      rewrite: (edits) => rewritePython({ source, options, engines }, index, edits),
    }),
  );
  if (started?.kind === "deployment") launches.push(...started.launches);
  const rewriteTogether = oneByOne(source, launches, (text, edited) =>
    readPython(text, { ...options, beside: withEdited(options.beside, edited) }),
  );
  return { kind: "deployment", format: "Python", launches, rewriteTogether };
}
