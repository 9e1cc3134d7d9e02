import { doubleDollars } from "../text/quoting.ts";
import { copy, decode, join, slice, type Text } from "../text/text.ts";
import { unknown } from "../text/unknown.ts";
import type { Environment } from "./invocation.ts";
import type { Paste } from "./paste.ts";

const REFERENCE = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)(?:(:?[-?+])((?:[^{}]|\{[^{}]{0,4096}\}){0,4096}))?\})/g;

/**
 * Fills in `$X`, `${X}` and `${X:-8}` as Compose and Docker do. What `known` lacks may come from the host, so only a
 * default can be known of it, and not even that where more variables lie in a file that is not at hand.
 */
export function interpolate(text: Text, known: Pick<Environment, "variables" | "isPartial">, paste: Paste): Text {
  return join(
    decode(copy(text, 0, text.value.length, doubleDollars), REFERENCE, (match) => {
      const { 0: reference, 1: bare, 2: braced, 3: operator = "", 4: fallback = "", index } = match;
      if (reference === "$$") return "$";
      const name = bare ?? braced ?? "";
      const given = known.variables.get(name)?.value;
      const own = operator.startsWith(":") && given?.value === "" ? undefined : given;
      const isAlternative = operator.endsWith("+");
      if (!given && (known.isPartial || !(isAlternative || operator.endsWith("-")))) return unknown(name);
      if (isAlternative && !own) return "";
      const end = index + reference.length - 1;
      const variable = own && !isAlternative ? own : interpolate(slice(text, end - fallback.length, end), known, paste);
      paste.spend(variable.value.length);
      return { value: variable.value, variable };
    }),
  );
}

/** A variable that other values read must not change for the sake of one. `scope` is where they may stand. */
export function bindAll(variables: Environment["variables"], scope: Text, paste: Paste): void {
  for (const [name, { value }] of variables)
    paste.bind({
      name,
      script: value,
      from: 0,
      to: value.value.length,
      scope: { script: scope, from: 0, to: scope.value.length },
    });
}
