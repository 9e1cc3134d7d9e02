import { checkEncoding, checkServerCount, checkTextSize } from "./limits.ts";
import { markdownFormat } from "./markdown/format.ts";
import { modelConfigFormat } from "./model-config/index.ts";
import { ParserLoading } from "./on-demand.ts";
import { pythonFormat } from "./python/index.ts";
import { shellFormat } from "./shell/format.ts";
import { startupLogFormat } from "./startup-log/format.ts";
import { trafficFormat } from "./traffic/format.ts";
import type { Format, Reading, ReadOptions } from "./types.ts";
import { yamlFormat } from "./yaml/format.ts";

/** Formats that need nothing from the text around them, so a Markdown fence is read just as a file is. */
const STANDALONE: Format[] = [startupLogFormat, pythonFormat, modelConfigFormat, trafficFormat];

/** Tried in order: the first that recognises the text and finds something in it reads it. The shell takes any text. */
const FORMATS: Format[] = [markdownFormat(STANDALONE), ...STANDALONE, yamlFormat, shellFormat];

/** Throws `ParserLoading` until the parser that the text needs is there, and `InputError` for bad input. */
export function readNow(text: string, options: ReadOptions = {}): Reading {
  checkTextSize(text);
  checkEncoding(text);
  let nothing: Reading | undefined;
  for (const format of FORMATS) {
    const reading = format.recognises(text) ? format.read(text, options) : undefined;
    if (reading?.kind === "deployment") checkServerCount(reading.launches.length);
    if (reading && reading.kind !== "none") return reading;
    nothing ??= reading;
  }
  return nothing ?? { kind: "none", reason: "This is no format that Rungs reads." };
}

export async function read(text: string, options: ReadOptions = {}): Promise<Reading> {
  try {
    return readNow(text, options);
  } catch (error) {
    if (!(error instanceof ParserLoading)) throw error;
    await error.loaded;
    return read(text, options);
  }
}
