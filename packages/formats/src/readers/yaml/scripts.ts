import { isScalar } from "yaml";
import { type Environment, NO_ENVIRONMENT } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { mentionsServer } from "../../launch/program.ts";
import { runScript } from "../shell/evaluate.ts";
import { fieldsOf, type Item, itemsOf } from "./document.ts";
import { serviceEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

/** In any other YAML, such as a CI job, a value that starts the server is a script, with the variables beside it. */
export function findInScripts(
  item: Item,
  paste: Paste,
  context: readonly string[],
  outer: Environment = NO_ENVIRONMENT,
): void {
  if (isScalar(item.node) && mentionsServer(item.node.source)) {
    runScript(paste, scalarText(item), undefined, { environment: outer, context, span: undefined, remarks: [] });
  }
  const fields = fieldsOf(item);
  const key = fields.find((field) => /^env(?:s|ironment)?$/.test(field.key))?.key;
  const own = key === undefined ? undefined : serviceEnvironment(item, (text) => text, key);
  if (own) paste.spend(outer.variables.size * 16);
  const environment = own ? { ...own, variables: new Map([...outer.variables, ...own.variables]) } : outer;
  for (const inner of [...itemsOf(item), ...fields.flatMap(({ value }) => value ?? [])]) {
    paste.nest(() => findInScripts(inner, paste, context, environment));
  }
}
