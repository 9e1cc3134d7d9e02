import { type Launch, type Reading, read, trafficFormat } from "@rungs/formats";
import { startupLogFormat } from "@rungs/formats/logs/startup";
import { modelConfigFormat } from "@rungs/formats/readers/model-config";
import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { findLink } from "@rungs/planner/link";
import { choose, currentSource, replaceText } from "../../store/actions.ts";
import { openLink } from "../../store/links.ts";
import { notify, notifyUnchanged } from "../../store/notice.ts";
import { showTab } from "../../store/show-tab.ts";
import { undo } from "../../store/store.ts";
import { understand } from "../../store/understand.ts";
import { useTrafficIntake } from "../traffic/intake.ts";
import { explainError } from "./explanation.ts";
import { takeLog } from "./take-log.ts";

/** Enough of a text to tell a launch file from a log. */
const HEAD_LENGTH = 2 ** 18;
const TEXT_LIMIT = `${INPUT_LIMITS.text_bytes / 2 ** 20} MiB`;

type CommandTaker = (text: string, reading: Reading | undefined) => void;

function sizeOf(source: File | string): number {
  return typeof source === "string" ? source.length : source.size;
}

export function isNeverCommand(text: string): boolean {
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

/** The whole lines at its start. */
export async function headOf(source: File | string): Promise<string> {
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
    notifyUnchanged(reason);
  }
}
