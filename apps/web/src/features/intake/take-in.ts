import { type Launch, type Reading, read, trafficFormat } from "@rungs/formats";
import { otherModel, startupLogFormat } from "@rungs/formats/logs/startup";
import { modelConfigFormat } from "@rungs/formats/readers/model-config";
import { resolveLaunch } from "@rungs/formats/resolve";
import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { findLink } from "@rungs/planner/link";
import { choose, currentSource, replaceText } from "../../store/actions.ts";
import { cleanSource } from "../../store/clean-source.ts";
import type { Source } from "../../store/document.ts";
import { sourceOf } from "../../store/document.ts";
import { openLink } from "../../store/links.ts";
import { notify } from "../../store/notice.ts";
import { showTab } from "../../store/show-tab.ts";
import { commit, open, undo, useDocument } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { isExample } from "../examples/examples.ts";
import { useTrafficIntake } from "../traffic/intake.ts";
import { explainError } from "./explanation.ts";

/** Enough of a text to tell a launch file from a log. */
const HEAD_LENGTH = 2 ** 18;
const TEXT_LIMIT = `${INPUT_LIMITS.text_bytes / 2 ** 20} MiB`;

type CommandTaker = (text: string, reading: Reading | undefined) => void;

function sizeOf(source: File | string): number {
  return typeof source === "string" ? source.length : source.size;
}

function isNeverCommand(text: string): boolean {
  return [startupLogFormat, modelConfigFormat, trafficFormat].some((format) => format.recognises(text));
}

/** A broken command goes to the editor, which says where it is wrong. A broken log or config must not replace one. */
async function tryReading(text: string): Promise<Reading | undefined> {
  try {
    return await read(text);
  } catch (error) {
    if (error instanceof InputError && !isNeverCommand(text)) return undefined;
    throw error;
  }
}

function logOf(reading: Reading | undefined): Launch | undefined {
  return reading?.kind === "deployment" ? reading.launches.find((launch) => launch.imported.observed) : undefined;
}

function withLog(source: Source, { imported, stoppedBy }: Launch): Source {
  return { ...source, log: { imported, stoppedBy, launch: source.launch, text: source.text } };
}

/** Makes the arguments that a log shows the command. Returns why anything was assumed, which the command only marks. */
function adoptLog(text: string, log: Launch): string[] {
  const { deployment, assumptions } = resolveLaunch(log.imported);
  const assumed = assumptions.map(({ field }) => field);
  const { content, view } = useDocument.getState();
  const source = deployment ? cleanSource({ deployment, assumed }) : sourceOf(text);
  open({ ...content, source: deployment ? withLog(source, log) : source }, view);
  return assumptions.map(({ text }) => text);
}

/** The operator's command stays, unless the log is of another model and so says nothing about it. */
function takeLog(text: string, log: Launch): void {
  const { content, view } = useDocument.getState();
  const present = content.source.text;
  const adopt = (): void => {
    const reasons = adoptLog(text, log);
    const said = ["Read a start-up log. The command is the one that it shows.", ...reasons];
    notify({ tone: reasons.length > 0 ? "note" : "good", text: said.join(" ") });
  };
  const { launch, deployment } = understand(content.source);
  const other = launch && otherModel(log.imported, launch.imported, deployment?.model);
  if (present.trim() === "" || isExample(present)) {
    adopt();
  } else if (other) {
    const said = `This log is of ${other.logged}, not ${other.commanded}, so the command is now the one that it shows.`;
    // The log's traffic can follow as a step of its own, which one undo would not get past. It stays.
    const run = (): void => open({ ...content, traffic: useDocument.getState().content.traffic }, view);
    const action = { label: "Bring my command back", run };
    notify({ tone: "warning", text: [said, ...adoptLog(text, log)].join(" "), action });
  } else {
    commit({ source: withLog(content.source, log) });
    const action = { label: "Use the log's arguments instead", run: adopt };
    notify({ tone: "note", text: "Read a start-up log, and set it beside your command.", action });
  }
}

/** The whole lines at its start. */
async function headOf(source: File | string): Promise<string> {
  const cut = source.slice(0, HEAD_LENGTH);
  const text = typeof cut === "string" ? cut : await cut.text();
  return sizeOf(source) > HEAD_LENGTH ? text.slice(0, text.lastIndexOf("\n") + 1) : text;
}

async function takeOversized(source: File | string): Promise<void> {
  const head = await headOf(source);
  const reading = await read(head).catch(() => undefined);
  const log = logOf(reading);
  if (reading?.kind === "deployment" && log === undefined) {
    throw new InputError(`This text is past the limit of ${TEXT_LIMIT} for a launch file.`);
  }
  if (log) takeLog(head, log);
  else if (reading?.kind !== "traffic" && reading?.kind !== "trace") {
    notify({
      tone: "note",
      text: `This is past the limit of ${TEXT_LIMIT} for a launch file, so it is read as traffic.`,
    });
  }
  useTrafficIntake.getState().offer(source);
  showTab("traffic");
}

/** A file is handed back after a fix, so no byte of it may be replaced on the way in. */
async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError(`${file.name} is not UTF-8, so it cannot be handed back unchanged. Save it as UTF-8.`);
  }
}

async function takeByContent(source: File | string, asCommand: CommandTaker): Promise<void> {
  if (sizeOf(source) > INPUT_LIMITS.text_bytes) return takeOversized(source);
  const text = typeof source === "string" ? source : await textOf(source);
  const reading = await tryReading(text);
  const log = logOf(reading);

  if (reading?.kind === "deployment" && log === undefined) {
    asCommand(text, reading);
    // A terminal's paste can hold the command and the error that it ended in.
    return void (await explainError(text, { sayIfUnknown: false }));
  }
  if (findLink(text)) return void openLink(text);
  if (reading?.kind === "model") {
    const name = understand(currentSource()).launch?.imported.model_name?.split("/").findLast(Boolean);
    choose({ model: { ...reading.model, name: reading.model.name ?? name } });
    const said = `The model's facts now come from this config: ${reading.model.architecture}.`;
    return notify({ tone: "good", text: said, action: { label: "Undo", run: undo } });
  }

  const isTraffic = reading?.kind === "traffic" || reading?.kind === "trace";
  if (log) takeLog(text, log);
  if (isTraffic || (reading?.kind === "deployment" && reading.traffic)) useTrafficIntake.getState().offer(source);
  if (isTraffic) showTab("traffic");
  const isError = await explainError(text, { sayIfUnknown: !log && !isTraffic });
  if (!log && !isTraffic && !isError) asCommand(text, reading);
}

/**
 * Recognises a pasted text or a file by its content and sends it where it belongs.
 * Only what is none of link, model config, log, traffic or traceback goes to `asCommand`.
 */
export async function takeIn(source: File | string, asCommand: CommandTaker = replaceText): Promise<void> {
  try {
    await takeByContent(source, asCommand);
  } catch (error) {
    const reason = error instanceof InputError ? error.message : `It could not be read. ${error}`;
    notify({ tone: "error", text: `${reason} Nothing on the page was changed.` });
  }
}

/** The path by which a command's `--config` names this file. */
function configPath(command: string, name: string): string | undefined {
  const paths = [...command.matchAll(/--config[= ]+["']?([^\s"']+)/g)].flatMap(([, path]) => path ?? []);
  return paths.find((path) => path.split("/").at(-1) === name);
}

function takeLaunchFile(name: string, text: string, reading: Reading | undefined): void {
  const source = currentSource();
  const path = configPath(source.text, name);
  if (path !== undefined) {
    commit({ source: { ...source, files: { ...source.files, [path]: text } } });
    notify({ tone: "good", text: `Read ${name} as the command's --config file.` });
  } else if (reading?.kind === "none")
    throw new InputError(`${name} holds nothing that Rungs reads. ${reading.reason}`);
  else replaceText(text);
}

/** A new command would sweep away the config or the log that came with it. */
async function splitCompanions(files: File[]): Promise<{ commands: File[]; companions: File[] }> {
  // A file that cannot be read says so in its turn.
  const heads = await Promise.all(files.map((file) => headOf(file).catch(() => "")));
  const companions = files.filter(
    ({ name }, index) =>
      isNeverCommand(heads[index] ?? "") || heads.some((head, other) => other !== index && configPath(head, name)),
  );
  return { commands: files.filter((file) => !companions.includes(file)), companions };
}

export async function takeTree(given: readonly (FileSystemEntry | File)[]): Promise<void> {
  await (await import("../repository/take-folder.ts")).takeFolder(given);
}

/** A file that the command names after `--config` completes the command. One that holds nothing replaces nothing. */
export async function takeFiles(files: FileList | null | undefined): Promise<void> {
  const all = [...(files ?? [])];
  const { commands, companions } = await splitCompanions(all);
  if (commands.length > 1) return takeTree(all);
  for (const file of [...commands, ...companions])
    await takeIn(file, (text, reading) => takeLaunchFile(file.name, text, reading));
}
