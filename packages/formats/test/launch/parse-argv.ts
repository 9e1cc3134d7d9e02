import { byBaseName } from "../../src/launch/beside.ts";
import { hintReader } from "../../src/launch/hints.ts";
import { importInvocation } from "../../src/launch/import-invocation.ts";
import { NO_ENVIRONMENT } from "../../src/launch/invocation.ts";
import { Paste } from "../../src/launch/paste.ts";
import type { ImportedDeployment, ReadOptions } from "../../src/launch/types.ts";
import { withConfigFiles } from "../../src/readers/yaml/load.ts";
import { detached } from "../../src/text/text.ts";

/** Reads the words after `vllm` or `vllm serve`, already split. With `--config` it can throw `ParserLoading`. */
export function parseArgv(
  argv: readonly string[],
  { files = {}, ...options }: ReadOptions & { files?: Record<string, string> } = {},
): ImportedDeployment {
  const words = argv.slice(argv[0] === "serve" ? 1 : 0).map((value) => ({ text: detached(value) }));
  const invocation = {
    words,
    environment: NO_ENVIRONMENT,
    context: [],
    span: undefined,
    remarks: [],
    files: new Map(),
  };
  return importInvocation(invocation, new Paste(byBaseName(files)), withConfigFiles(options), hintReader()).imported;
}
