/** Words, or words made from what the pattern captured. A group that did not match is empty. */
type Words = string | ((...captured: string[]) => string);

/** One message of the engine or the device. Patterns match a short fragment, never a file or a line number. */
export interface Signature {
  /** The finding's code; null for a look-alike that has nothing to do with graphs. */
  meaning: string | null;
  pattern: RegExp;
  cause: Words;
  fix: Words;
  /** For a message with several causes: what must, or must not, stand in the lines that lead up to it. */
  after?: RegExp;
  notAfter?: RegExp;
  /** A message that also follows from these meanings, and is then only their echo. */
  yieldsTo?: string[];
  /** The server starts in spite of it. */
  starts?: true;
  /** It counts only where no other message tells why the server stopped. */
  lastResort?: true;
}

export function signature(
  meaning: Signature["meaning"],
  pattern: RegExp,
  cause: Words,
  fix: Words,
  more: Pick<Signature, "after" | "notAfter" | "yieldsTo" | "starts" | "lastResort"> = {},
): Signature {
  return { meaning, pattern, cause, fix, ...more };
}

export const STARTS = { starts: true } as const;

/** The frames and bars that show that capture was under way. */
export const IN_CAPTURE =
  /capture_model|_capture_cudagraphs|_capture_aclgraphs|profile_cudagraph_memory|capture_(?:begin|end)|Capturing (?:\w+ )?(?:CUDA|ACL) graph/;

export const OUT_OF_MEMORY = /(?:CUDA|NPU)(?: error:)? out of memory|OutOfMemoryError/;
