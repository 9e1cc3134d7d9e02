import { isScalar } from "yaml";
import { type Environment, NO_ENVIRONMENT } from "../../launch/invocation.ts";
import type { Paste } from "../../launch/paste.ts";
import { mentionsServer } from "../../launch/program.ts";
import type { Text } from "../../text/text.ts";
import { copy, decode, join } from "../../text/text.ts";
import { runScript } from "../shell/evaluate.ts";
import { fieldsOf, type Item, itemsOf } from "./document.ts";
import { serviceEnvironment } from "./environment.ts";
import { scalarText } from "./scalar.ts";

/** Keys whose value a shell is known to run. */
const RUN_BY_SHELL = /^(?:run|(?:before_|after_)?script|shell|bash|setup)$/;

/** Whatever else takes a command splits it into words, so an option on a line of its own belongs to it. */
function onOneLine(text: Text): Text {
  return join(decode(copy(text), /(?<!\\)\n\s*(?=-)/g, () => " "));
}

/** In any other YAML, such as a CI job, a value that starts the server is a script, with the variables beside it. */
export function findInScripts(
  item: Item,
  paste: Paste,
  context: readonly string[],
  outer: Environment = NO_ENVIRONMENT,
  isShell = false,
): void {
  if (isScalar(item.node) && mentionsServer(item.node.source)) {
    const script = isShell ? scalarText(item) : onOneLine(scalarText(item));
    runScript(paste, script, undefined, { environment: outer, context, span: undefined, remarks: [] });
  }
  const fields = fieldsOf(item);
  const key = fields.find((field) => /^env(?:s|ironment)?$/.test(field.key))?.key;
  const own = key === undefined ? undefined : serviceEnvironment(item, (text) => text, key);
  if (own) paste.spend(outer.variables.size * 16);
  const environment = own ? { ...own, variables: new Map([...outer.variables, ...own.variables]) } : outer;
  for (const inner of itemsOf(item)) paste.nest(() => findInScripts(inner, paste, context, environment, isShell));
  for (const { key: name, value } of fields)
    if (value) paste.nest(() => findInScripts(value, paste, context, environment, RUN_BY_SHELL.test(name)));
}
