import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { exportNodes } from "@rungs/formats/export";
import { readTrafficStream, type TrafficReading } from "@rungs/formats/traffic";
import { INPUT_LIMITS, InputError } from "@rungs/planner/deployment";
import { decodeLink, findLink, linkedNodes, type RungsDocument } from "@rungs/planner/link";
import { TOO_LARGE } from "./disk.ts";

/** What a FILE argument held. A permalink stands as its clean command. */
export interface Source {
  name: string;
  text: string;
  /** Set for a real file. */
  path?: string;
  bytes?: Buffer;
  link?: RungsDocument;
}

function isLink(file: string): boolean {
  return (findLink(file) || /^\w+:\/\//.test(file)) && !existsSync(file);
}

export function nameOf(file: string): string {
  if (file === "-") return "stdin";
  return isLink(file) ? "link" : file;
}

function fromLink(name: string, text: string): Source {
  const link = decodeLink(text);
  return { name, text: exportNodes(linkedNodes(link)), link };
}

function streamOf(file: string): Readable {
  return file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
}

/** 0 where it is not known beforehand. */
function sizeOf(file: string): number {
  return file === "-" ? 0 : statSync(file).size;
}

/** Reads the file whole. Past the limit for text, `overflow` gets all of it as a stream instead. */
async function open<Large>(
  file: string,
  overflow: (chunks: AsyncIterable<string>, bytes: number) => Promise<Large>,
): Promise<Source | Large> {
  const name = nameOf(file);
  if (isLink(file)) return fromLink(name, file);
  const path = file === "-" ? undefined : file;
  const stream = streamOf(file);
  const head: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    head.push(chunk);
    length += chunk.length;
    if (length > INPUT_LIMITS.text_bytes) break;
  }
  if (length <= INPUT_LIMITS.text_bytes) {
    const bytes = Buffer.concat(head);
    const text = bytes.toString();
    return findLink(text) ? fromLink(name, text) : { name, text, path, bytes };
  }
  async function* whole(): AsyncIterable<Buffer> {
    yield* head;
    yield* stream;
  }
  try {
    return await overflow(Readable.from(whole(), { objectMode: false }).setEncoding("utf8"), sizeOf(file));
  } finally {
    stream.destroy();
  }
}

export function readSource(file: string): Promise<Source> {
  return open(file, () => Promise.reject(new InputError(TOO_LARGE)));
}

export function readTraffic(file: string): Promise<TrafficReading> {
  const bytes = sizeOf(file);
  return readTrafficStream(streamOf(file).setEncoding("utf8"), bytes);
}

/** Only traffic may be larger than a text, and it is streamed. */
export function readSourceOrTraffic(file: string): Promise<Source | TrafficReading> {
  return open(file, (chunks, bytes) =>
    readTrafficStream(chunks, bytes).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`${error.message} ${TOO_LARGE}`, error) : error;
    }),
  );
}

/** Refuses a source that could not be handed back as it came. */
export function checkEditable({ path, bytes }: Source, write: boolean | undefined): void {
  if (write && path === undefined) throw new InputError("--write needs a file. Without it, the result is printed.");
  if (bytes && !isUtf8(bytes))
    throw new InputError("This is not UTF-8, so it cannot be handed back unchanged. Save it as UTF-8.");
}
