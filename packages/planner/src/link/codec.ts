import { base64urlnopad } from "@scure/base";
import { strFromU8, strToU8, Unzlib, unzlibSync, zlibSync } from "fflate";
import { INPUT_LIMITS, InputError } from "../deployment/index.ts";
import type { RungsDocument } from "./document.ts";
import { linkDocument } from "./schema.ts";

/** Raise it when the document's shape changes, and migrate the older shapes in `decodeLink`. */
const VERSION = 1;

/** A fragment, alone or at the end of a URL. */
const LINK = /^(?:[^\s#]*#|#?)v(\d{1,6})\.(\S*)$/;

const PIECE_BYTES = 1024;

function tooLarge(): InputError {
  return new InputError(
    `The link holds more than the limit of ${INPUT_LIMITS.link_bytes / 2 ** 20} MiB once inflated.`,
  );
}

/** Measures piece by piece before it inflates, so that a small link cannot claim much memory. */
function inflate(packed: Uint8Array): Uint8Array {
  let length = 0;
  const inflater = new Unzlib((chunk) => {
    length += chunk.length;
    if (length > INPUT_LIMITS.link_bytes) throw tooLarge();
  });
  for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
    inflater.push(packed.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= packed.length);
  }
  return unzlibSync(packed);
}

function unpack(payload: string): unknown {
  if (payload.length > 2 * INPUT_LIMITS.link_bytes) throw tooLarge();
  try {
    const packed = base64urlnopad.decode(payload);
    const bytes = inflate(packed);
    // fflate writes zlib's checksum but does not verify it, and one wrong character can still inflate to valid JSON.
    const checksum = (zlib: Uint8Array): string => zlib.subarray(-4).join();
    if (checksum(zlibSync(bytes, { level: 0 })) === checksum(packed)) return JSON.parse(strFromU8(bytes));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError("This link is damaged: part of it is missing or was changed. Copy the whole link again.");
}

/** The URL's fragment for a document, without the `#`. */
export function encodeLink(content: RungsDocument): string {
  const bytes = strToU8(JSON.stringify(linkDocument(content)));
  if (bytes.length > INPUT_LIMITS.link_bytes) throw tooLarge();
  return `v${VERSION}.${base64urlnopad.encode(zlibSync(bytes, { level: 9 }))}`;
}

/** Whether the text is meant as a link, whole or damaged. */
export function findLink(text: string): boolean {
  const [, version, payload = ""] = LINK.exec(text.trim()) ?? [];
  // A bare release number, such as v0.23.0, is none.
  return version !== undefined && (text.includes("#") || /^[\w-]{12}/.test(payload));
}

/** The document in a fragment or a whole URL. Throws an `InputError` that says what is wrong with it. */
export function decodeLink(text: string): RungsDocument {
  const [, version, payload = ""] = LINK.exec(text.trim()) ?? [];
  if (version === undefined || Number(version) < 1) {
    throw new InputError(
      `This is not a Rungs link, or it is damaged: the part after # should start with "v${VERSION}.".`,
    );
  }
  if (Number(version) > VERSION) {
    throw new InputError(
      `This link was made by a newer Rungs (format ${version}; this one reads ${VERSION}). Upgrade Rungs to open it.`,
    );
  }
  const content = unpack(payload);
  try {
    return linkDocument(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`This link is damaged, or was made by a newer Rungs: ${error.message}`, {
      field: error.field,
    });
  }
}
