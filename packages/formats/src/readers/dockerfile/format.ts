import { readLaunches } from "../../launch/launches.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Format } from "../../launch/types.ts";
import { onDemand } from "../../text/on-demand.ts";
import type { Text } from "../../text/text.ts";
import { withConfigFiles } from "../yaml/load.ts";

const reader = onDemand(() => import("./read-dockerfile.ts"));

/** Only comments and `ARG` may stand before `FROM`. Python's `from` goes on to an `import`. */
const OPENING = /^\uFEFF?(?:[ \t]*(?:#.*|ARG .*)?\r?\n){0,200}[ \t]*FROM +(?:--\S+ +)?\S+(?: +AS +\S+)?[ \t]*\r?$/im;

export function findInDockerfile(file: Text, paste: Paste): string {
  return reader().findInDockerfile(file, paste);
}

export const dockerfileFormat: Format = {
  recognises: (text) =>
    OPENING.exec(text.slice(0, 2 ** 15))?.index === 0 && /^[ \t]*(?:CMD|ENTRYPOINT|RUN|COPY|ENV)\b/im.test(text),
  isSure: true,
  read: (text, options) => readLaunches(text, findInDockerfile, withConfigFiles(options)),
};
