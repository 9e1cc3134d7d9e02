import { isSeq } from "yaml";
import type { Environment, EnvironmentVariable } from "../../launch/invocation.ts";
import { removeItems } from "../../text/row.ts";
import { type Change, detached, slice, type Text } from "../../text/text.ts";
import { unknown } from "../../text/unknown.ts";
import { type Field, fieldOf, fieldsOf, get, type Item, isFlow, itemsOf, stringOf } from "./document.ts";
import { addField, append, removeField, rowOf, spellText } from "./edit.ts";
import { scalarText } from "./scalar.ts";

/** Fills in the references in a value, from the variables before it. */
export type Interpolate = (text: Text, variables: ReadonlyMap<string, EnvironmentVariable>) => Text;

/** The last entry takes its block with it, which would otherwise be left as null. */
function removeEntry(field: Field, list: Item, index: number): Change[] {
  const row = rowOf(list);
  return [row.items.length === 1 && !isFlow(list) && !list.node.anchor ? removeField(field) : removeItems(row, index)];
}

/** Kubernetes' `env`: a list of `name` and `value`. What comes by `valueFrom` is unknown, unless `referred` finds it. */
export function podEnvironment(
  owner: Item,
  interpolate: Interpolate,
  inherited: Environment["variables"] = new Map(),
  referred: (entry: Item) => Item | undefined = () => undefined,
): Environment {
  const field = fieldOf(owner, "env") ?? fieldOf(owner, "envs");
  const list = field?.value;
  const entries = itemsOf(list);
  const variables = new Map(inherited);
  for (const [index, entry] of entries.entries()) {
    const name = stringOf(get(entry, "name"));
    const given = get(entry, "value") ?? referred(entry);
    if (name === undefined || !field || !list) continue;
    const value = given
      ? interpolate(scalarText(given), variables)
      : detached(get(entry, "valueFrom") ? unknown(name) : "");
    variables.set(name, { value, remove: () => removeEntry(field, list, index) });
  }
  const additions: Environment["additions"] = (name, value) => {
    const [nameField, valueField] = [
      ["name", name],
      ["value", value],
    ].map((pair) => pair.map((text) => spellText(owner, text)).join(": "));
    if (!list || !isSeq(list.node)) {
      const asBlock = append(owner, (nextLine) => `env:${nextLine}- ${nameField}${nextLine}  ${valueField}`);
      return [[isFlow(owner) ? addField(owner, "env", [{ name, value }]) : asBlock]];
    }
    const inBraces = isFlow(entries.at(-1) ?? list);
    return [
      [
        append(list, (nextLine) =>
          inBraces ? `{${nameField}, ${valueField}}` : `${nameField}${nextLine}${valueField}`,
        ),
      ],
    ];
  };
  return { variables, additions };
}

/** Kubernetes' `env` over its `envFrom`, with the ConfigMaps that `dataOf` finds by name. */
export function containerEnvironment(
  container: Item,
  interpolate: Interpolate,
  dataOf: (name: string) => Item | undefined,
  outer: Environment["variables"] = new Map(),
): Environment {
  const inherited = new Map(outer);
  let isPartial = false;
  for (const source of itemsOf(get(container, "envFrom"))) {
    const name = stringOf(get(get(source, "configMapRef"), "name"));
    const data = name === undefined ? undefined : dataOf(name);
    isPartial ||= !data;
    for (const field of fieldsOf(data)) {
      const value = field.value ? scalarText(field.value) : detached("");
      inherited.set((stringOf(get(source, "prefix")) ?? "") + field.key, { value, remove: () => [removeField(field)] });
    }
  }
  const referred = (entry: Item): Item | undefined => {
    const reference = get(get(entry, "valueFrom"), "configMapKeyRef");
    return reference && get(dataOf(stringOf(get(reference, "name")) ?? ""), stringOf(get(reference, "key")) ?? "");
  };
  return { ...podEnvironment(container, interpolate, inherited, referred), isPartial };
}

/** Compose's `environment`: a list of `NAME=value`, or a mapping. A name alone takes the host's value. */
export function serviceEnvironment(service: Item, interpolate: (text: Text) => Text, key = "environment"): Environment {
  const field = fieldOf(service, key);
  const block = field?.value;
  const variables = new Map<string, EnvironmentVariable>();
  if (!field || !block)
    return { variables, additions: (name, value) => [[addField(service, key, [`${name}=${value}`])]] };
  for (const [index, entry] of itemsOf(block).entries()) {
    const text = interpolate(scalarText(entry));
    const [name = ""] = text.value.split("=", 1);
    const value = name === text.value ? detached(unknown(name)) : slice(text, name.length + 1);
    variables.set(name, { value, remove: () => removeEntry(field, block, index) });
  }
  for (const entry of fieldsOf(block)) {
    const given = entry.value && stringOf(entry.value) !== undefined ? entry.value : undefined;
    const value = given ? interpolate(scalarText(given)) : detached(unknown(entry.key));
    variables.set(entry.key, {
      value,
      remove: () => (entry.owner === block ? removeEntry(field, block, entry.index) : [removeField(entry)]),
    });
  }
  const additions: Environment["additions"] = (name, value) => [
    [isSeq(block.node) ? append(block, () => rowOf(block).spell(`${name}=${value}`)) : addField(block, name, value)],
  ];
  return { variables, additions };
}
