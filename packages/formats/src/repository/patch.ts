import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { FileChange } from "./fix-files.ts";

/** One patch that `git apply` takes. */
export function toPatch(changes: readonly FileChange[]): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return changes
    .map(({ path, before, text }) =>
      createTwoFilesPatch(`a/${path}`, `b/${path}`, before, text, undefined, undefined, options),
    )
    .join("");
}
