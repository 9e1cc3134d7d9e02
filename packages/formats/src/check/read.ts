import type { Format, Reading, ReadOptions } from "../launch/types.ts";
import { startupLogFormat } from "../logs/startup/format.ts";
import { dockerfileFormat } from "../readers/dockerfile/format.ts";
import { markdownFormat } from "../readers/markdown/format.ts";
import { modelConfigFormat } from "../readers/model-config/index.ts";
import { pythonFormat } from "../readers/python/index.ts";
import { shellFormat } from "../readers/session/format.ts";
import { systemdFormat } from "../readers/systemd/format.ts";
import { trafficFormat } from "../readers/traffic/format.ts";
import { yamlFormat } from "../readers/yaml/format.ts";
import { awaitCatalogue } from "../resolve/model.ts";
import { checkEncoding, checkServerCount, checkTextSize } from "../text/limits.ts";
import { whenLoaded } from "../text/on-demand.ts";

/** Formats that need nothing from the text around them, so a Markdown fence is read just as a file is. */
const STANDALONE: Format[] = [startupLogFormat, pythonFormat, modelConfigFormat, trafficFormat];

/** Tried in order: the first that recognises the text and finds something in it reads it. The shell takes any text. */
const FORMATS: Format[] = [
  markdownFormat(STANDALONE),
  dockerfileFormat,
  systemdFormat,
  ...STANDALONE,
  yamlFormat,
  shellFormat,
];

/** Throws `ParserLoading` until the parser that the text needs is there, and `InputError` for bad input. */
export function readNow(text: string, options: ReadOptions = {}): Reading {
  checkTextSize(text);
  checkEncoding(text);
  let nothing: Reading | undefined;
  for (const format of options.isPython ? [pythonFormat] : FORMATS) {
    const reading = format.recognises(text) ? format.read(text, options) : undefined;
    if (reading?.kind === "deployment") {
      checkServerCount(reading.launches.length);
      awaitCatalogue(reading.launches.map(({ imported }) => imported));
    }
    if (reading && (reading.kind !== "none" || format.isSure)) return reading;
    nothing ??= reading;
  }
  return nothing ?? { kind: "none", reason: "This is no format that Rungs reads." };
}

export function read(text: string, options: ReadOptions = {}): Promise<Reading> {
  return whenLoaded(() => readNow(text, options));
}
