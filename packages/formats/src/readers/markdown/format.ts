import { InputError } from "@rungs/planner/deployment";
import { remark } from "../../arguments/report.ts";
import { withEdited } from "../../launch/beside.ts";
import { hintReader } from "../../launch/hints.ts";
import { readLaunches } from "../../launch/launches.ts";
import type { Paste } from "../../launch/paste.ts";
import { mentionsServer } from "../../launch/program.ts";
import type { Format, Launch, Reading, ReadOptions } from "../../launch/types.ts";
import { oneByOne } from "../../launch/write/one-by-one.ts";
import { openDocument, type Text } from "../../text/text.ts";
import { errorAt, spanOf } from "../../text/trace.ts";
import { dockerfileFormat, findInDockerfile } from "../dockerfile/format.ts";
import { findInShell } from "../session/format.ts";
import { findInUnit, looksLikeUnit } from "../systemd/format.ts";
import { findInYaml, looksLikeConfig, looksLikeYaml } from "../yaml/format.ts";
import { withConfigFiles } from "../yaml/load.ts";
import { embed } from "./embedded.ts";
import { type Fence, hasFence, splitFences } from "./fences.ts";

export const MARKDOWN_FORMAT = "Markdown";

function configName({ introduction, text }: Fence): string | undefined {
  const nearby = introduction.slice(-300) + (/^\s*#.{0,200}/.exec(text.value)?.[0] ?? "");
  return nearby.match(/[\w.-]{1,100}\.ya?ml\b/g)?.at(-1);
}

/** A block that cannot be parsed must not hide the others. Passing a limit, which names no line, ends the reading. */
function findInFence({ text, language }: Fence, paste: Paste, context: readonly string[]): InputError | undefined {
  try {
    if (looksLikeYaml(text.value)) findInYaml(text, paste, context);
    else if (looksLikeUnit(text.value)) findInUnit(text, paste);
    else if (dockerfileFormat.recognises(text.value)) findInDockerfile(text, paste);
    else if (!/^(?:py|python|json)$/.test(language) || /^\s*vllm serve /m.test(text.value.slice(0, 4096)))
      findInShell(text, paste, context);
    return undefined;
  } catch (error) {
    if (error instanceof InputError && error.line !== undefined) return error;
    throw error;
  }
}

/** Each fence has its own environment. They share files, calls to scripts, and what the prose tells. */
function findInMarkdown(document: Text, paste: Paste): void {
  const { fences, prose } = splitFences(document);
  const usesConfig = ({ text }: Fence): boolean => /^[^#\n]*\s--config\s/m.test(text.value);
  const configs = new Set(fences.some(usesConfig) ? fences.filter(({ text }) => looksLikeConfig(text.value)) : []);
  const store = (fence: Fence): void => paste.write((configs.size > 1 && configName(fence)) || "", fence.text);
  configs.forEach(store);
  // A manual shows each config before its command, or each after it. Of those with one name, the nearest on that side counts.
  const configsLead = fences.findIndex((fence) => configs.has(fence)) < fences.findIndex(usesConfig);
  // Such as an installation, or a container to work in. A block with a launch tells of that launch only.
  const setup = fences
    .map(({ text }) => text.value)
    .filter((block) => !looksLikeYaml(block) && !mentionsServer(block))
    .join("\n");
  const skipped = fences.flatMap((fence, at) => {
    if (configsLead && configs.has(fence)) store(fence);
    const next = configsLead || !usesConfig(fence) ? undefined : fences[at + 1];
    if (next && configs.has(next)) store(next);
    const fault = configs.has(fence) ? undefined : findInFence(fence, paste, [fence.introduction, prose.value, setup]);
    paste.fault ??= fault;
    return fault ? [remark("warning", `This block is left out. ${fault.message}`, spanOf(fence.text))] : [];
  });
  if (paste.invocations.length === 0 && !looksLikeYaml(document.value)) findInShell(prose, paste, [setup]);
  paste.invocations[0]?.remarks.push(...skipped.slice(0, 16));
}

/** What the fences hold besides commands and YAML: Python, a log, a model's config. */
function readOthers(
  text: string,
  formats: readonly Format[],
  options: ReadOptions,
): { readings: Reading[]; fault?: InputError } {
  const { fences, prose } = splitFences(openDocument(text));
  const readHints = hintReader();
  let fault: InputError | undefined;
  const readings = fences.flatMap(({ text: fence }): Reading[] => {
    try {
      const reading = formats.find((format) => format.recognises(fence.value))?.read(fence.value, options);
      if (reading?.kind !== "deployment") return reading && reading.kind !== "none" ? [reading] : [];
      return [
        {
          ...reading,
          launches: reading.launches.map((launch) => embed(launch, fence, text, readHints([prose.value]))),
        },
      ];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const lines = fence.value.split("\n", (error.line ?? 1) - 1);
      fault ??= errorAt(
        fence,
        lines.reduce((offset, line) => offset + line.length + 1, 0),
        error.message,
      );
      return [];
    }
  });
  return { readings, fault };
}

/** One command beside one start-up log is one server: the command says what was asked, the log what happened. */
function withLog(commands: Launch[], others: Launch[]): Launch[] {
  const [command] = commands;
  const log = others[0]?.imported;
  if (!command || commands.length > 1 || others.length > 1 || !log?.observed) return [...commands, ...others];
  const { observed, architecture, engine } = log;
  const told = {
    observed,
    ...(architecture && { architecture }),
    ...(engine && { engine: { ...engine, ...command.imported.engine } }),
  };
  return [{ ...command, imported: { ...command.imported, ...told } }];
}

/** `otherFormats` are those that read a fence on their own, with no help from the others. */
export function markdownFormat(otherFormats: readonly Format[]): Format {
  const read: Format["read"] = (text, options) => {
    const { readings, fault } = readOthers(text, otherFormats, options);
    const others = readings.flatMap((reading) => (reading.kind === "deployment" ? reading.launches : []));
    const find = (document: Text, paste: Paste): string => {
      findInMarkdown(document, paste);
      paste.fault = readings.length > 0 ? undefined : (paste.fault ?? fault);
      return MARKDOWN_FORMAT;
    };
    const own = readLaunches(text, find, withConfigFiles(options));
    const launches = withLog(own.kind === "deployment" ? own.launches : [], others).sort(
      (one, other) => one.span.from - other.span.from,
    );
    if (launches.length === 0) return readings[0] ?? own;
    const traffic = readings.flatMap((reading) =>
      reading.kind === "deployment" ? (reading.traffic ?? []) : reading.kind === "traffic" ? reading : [],
    )[0];
    const rewriteTogether =
      own.kind === "deployment" && others.length === 0
        ? own.rewriteTogether
        : oneByOne(text, launches, (next, edited) =>
            read(next, { ...options, beside: withEdited(options.beside, edited) }),
          );
    return { kind: "deployment", format: MARKDOWN_FORMAT, launches, rewriteTogether, ...(traffic && { traffic }) };
  };
  return { recognises: hasFence, read };
}
