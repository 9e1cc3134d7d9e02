import { configMapName } from "../../launch/beside.ts";
import type { Paste } from "../../launch/paste.ts";
import type { Item } from "./document.ts";
import { fieldsOf, get, itemsOf, parseYaml, stringOf } from "./document.ts";
import { scalarText } from "./scalar.ts";
import { withoutTemplate } from "./template.ts";

/** The `data` of the ConfigMap with that name, in the text itself or else in a manifest beside it. */
export type ConfigMaps = (name: string) => Item | undefined;

function byName(roots: readonly Item[]): Map<string | undefined, Item | undefined> {
  const maps = roots.flatMap((root) => [root, ...itemsOf(get(root, "items"))]).filter(isConfigMap);
  return new Map(maps.map((map) => [stringOf(get(get(map, "metadata"), "name")), get(map, "data")]));
}

function isConfigMap(root: Item): boolean {
  return stringOf(get(root, "kind")) === "ConfigMap";
}

/** A ConfigMap may hold the script or the config file that a container uses. Of two with one key, the later counts. */
export function addFiles(data: Item | undefined, paste: Paste): void {
  for (const { key, value } of fieldsOf(data)) if (value && key.includes(".")) paste.write(key, scalarText(value));
}

export function configMapsOf(roots: readonly Item[], paste: Paste): ConfigMaps {
  for (const root of roots.filter(isConfigMap)) addFiles(get(root, "data"), paste);
  const known = byName(roots);
  return (name) => {
    if (known.has(name)) return known.get(name);
    const file = paste.open(configMapName(name));
    paste.spend(file?.value.length ?? 0);
    const data = file && byName(parseYaml(withoutTemplate(file), paste)).get(name);
    known.set(name, data);
    return data;
  };
}
