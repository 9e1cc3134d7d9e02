import { isRead } from "../arguments/argument-names.ts";
import type { ImportedDeployment } from "./types.ts";

function sorted(values: Iterable<string>): string[] {
  return [...new Set(values)].sort();
}

/** What a deployment says of the variables that have no value, and of the paths whose values cannot be read. */
export function unreadParts(
  variables: Iterable<string>,
  paths: readonly string[],
): Pick<ImportedDeployment, "unresolved" | "unknown_args" | "partly_read"> {
  const asked = sorted(paths.filter(isRead));
  const partly = sorted(paths.flatMap((path) => /^(?!env\.)(\w+)\./.exec(path)?.[1] ?? []));
  return {
    unresolved: sorted(variables),
    ...(asked.length > 0 && { unknown_args: asked }),
    ...(partly.length > 0 && { partly_read: partly }),
  };
}
