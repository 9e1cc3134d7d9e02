export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: Json | undefined, keys: readonly string[]): Json | undefined {
  let value = root;
  for (const key of keys) {
    if (!isJsonObject(value) || !Object.hasOwn(value, key)) return undefined;
    value = value[key];
  }
  return value;
}

/** A copy with the nested key set. A computed key in a literal is always an own key, so `__proto__` stays data. */
export function withValueAt(root: JsonObject, [key, ...rest]: readonly string[], value: Json): JsonObject {
  if (key === undefined) return root;
  const inner = valueAt(root, [key]);
  return { ...root, [key]: rest.length === 0 ? value : withValueAt(isJsonObject(inner) ? inner : {}, rest, value) };
}

/** A copy without the nested key, and without the objects that its removal left empty. */
export function withoutValueAt(root: JsonObject, keys: readonly string[]): JsonObject {
  const [key, ...rest] = keys;
  if (key === undefined || valueAt(root, keys) === undefined) return root;
  const { [key]: inner, ...others } = root;
  const remaining = rest.length > 0 && isJsonObject(inner) ? withoutValueAt(inner, rest) : {};
  return Object.keys(remaining).length === 0 ? others : { ...root, [key]: remaining };
}
