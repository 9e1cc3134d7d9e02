import { toImportJson } from "@rungs/formats";
import { isJsonObject } from "@rungs/planner/deployment";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSourceOrTraffic } from "../source.ts";
import { readText } from "../subjects.ts";
import { plain, print, printJson } from "../terminal.ts";

function outline(value: unknown, indent: string): string[] {
  return Object.entries(value ?? {}).flatMap(([key, inner]) => {
    const label = `${indent}${Array.isArray(value) ? `#${Number(key) + 1}` : plain(key)}:`;
    const nests = Array.isArray(inner)
      ? inner.some(isJsonObject)
      : isJsonObject(inner) && Object.keys(inner).length > 0;
    if (inner === undefined) return [];
    return nests
      ? [label, ...outline(inner, `${indent}  `)]
      : [`${label} ${typeof inner === "string" ? plain(inner) : JSON.stringify(inner)}`];
  });
}

export async function importFile(file: string, flags: ChoiceFlags): Promise<void> {
  const given = await supplied(flags);
  const imported = await inFile(nameOf(file), async () => {
    const input = await readSourceOrTraffic(file);
    return toImportJson("kind" in input ? input : await readText(input, given));
  });
  if (flags.json) printJson(imported);
  else print(outline(imported, "").join("\n"));
}
