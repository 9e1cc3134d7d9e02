import { read, toImportJson } from "@rungs/formats";
import { isJsonObject } from "@rungs/planner/deployment";
import type { ChoiceFlags } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSourceOrTraffic } from "../source.ts";
import { plain, print, printJson } from "../terminal.ts";
import { workspaceFor } from "../workspace.ts";

function outline(value: unknown, indent: string): string[] {
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    if (inner === undefined) return [];
    const label = `${indent}${Array.isArray(value) ? `#${Number(key) + 1}` : plain(key)}:`;
    const nests = Array.isArray(inner)
      ? inner.some(isJsonObject)
      : isJsonObject(inner) && Object.keys(inner).length > 0;
    return nests
      ? [label, ...outline(inner, `${indent}  `)]
      : [`${label} ${typeof inner === "string" ? plain(inner) : JSON.stringify(inner)}`];
  });
}

export async function importFile(file: string, flags: ChoiceFlags): Promise<void> {
  const workspace = await workspaceFor(flags);
  const imported = await inFile(nameOf(file), async () => {
    const input = await readSourceOrTraffic(file);
    if ("kind" in input) return toImportJson(input);
    const vllm_version = flags.engine?.releases[0].vllm_version;
    const { repository, path } = workspace.placeOf(input.path);
    const beside = input.link ? undefined : repository.besideOf(path, new Set());
    return toImportJson(await read(input.text, { vllm_version, beside, isPython: path.endsWith(".py") }));
  });
  if (flags.json) printJson(imported);
  else print(outline(imported, "").join("\n"));
}
