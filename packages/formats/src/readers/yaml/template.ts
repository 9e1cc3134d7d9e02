import { INPUT_LIMITS } from "@rungs/planner/deployment";
import { tooDeep } from "../../text/limits.ts";
import { copy, decode, join, lineStart, type Part, type Text } from "../../text/text.ts";
import { TEMPLATE_ACTION, unknown } from "../../text/unknown.ts";

const ACTION = new RegExp(TEMPLATE_ACTION, "g");
/** A line that holds nothing but what Helm or Jinja does. */
const ACTION_LINE = /^[ \t]*(?:\{\{-?\s*([^\n]*)\}\}|\{%-?\s*([^\n]*)%\})[ \t]*(?:\n|$)/gm;
const OPENS = /^(?:if|range|with|define|for)\b(?!.*\{[{%]-?\s*end)/;
const HOLDS_CONTAINER = /^[ \t-]*(?:containers|image|command|args|modelSpec):/m;

/** What stands for lines that a template may or may not write, so that no option in them is taken as given. */
function standIn(lines: string): string {
  const [, indent, item] =
    /^([ \t]*)(- (?!\w+: )|--\w)/m.exec(lines.replace(ACTION_LINE, "").split("\n", 1)[0] ?? "") ?? [];
  if (item === undefined) return "";
  return item.startsWith("- ")
    ? `${indent}- ${unknown("")}\n`
    : `${indent}${unknown("")}${/\\\n/.test(lines) ? " \\" : ""}\n`;
}

function withoutBlocks(text: Text): Text {
  const { value } = text;
  const stretches: { from: number; to: number; value: string }[] = [];
  const open: number[] = [];
  for (const { 0: line, 1: helm, 2: jinja, index } of value.matchAll(ACTION_LINE)) {
    const action = helm ?? jinja ?? "";
    const to = index + line.length;
    if (OPENS.test(action) && open.push(index) > INPUT_LIMITS.nesting) throw tooDeep();
    const from = /^end/.test(action) ? open.pop() : undefined;
    const block = from === undefined ? "" : value.slice(from, to);
    if (from !== undefined && !HOLDS_CONTAINER.test(block)) {
      while ((stretches.at(-1)?.from ?? -1) >= from) stretches.pop();
      stretches.push({ from, to, value: standIn(block) });
    } else {
      // What `toYaml` or `include` adds to a list of words is more words.
      const above = value.slice(lineStart(value, Math.max(index - 1, 0)), index);
      stretches.push({ from: index, to, value: /^(?:toYaml|include|tpl)\b/.test(action) ? standIn(above) : "" });
    }
  }
  let done = 0;
  const parts = stretches.flatMap(({ from, to, value: written }): Part[] => {
    const before = copy(text, done, from);
    done = to;
    return [before, { ...copy(text, from, to), value: written }];
  });
  return join([...parts, copy(text, done)]);
}

/** A Helm or Jinja template as the YAML that it has in any case. What the template fills in is unknown. */
export function withoutTemplate(text: Text): Text {
  if (!/\{[{%]/.test(text.value)) return text;
  const nameIn = (action: string): string =>
    /[A-Za-z_]\w*(?:\.\w+)*/.exec(action.replace(/^\W*(?:default \S+|include|tpl)/, ""))?.[0] ?? "";
  return join(decode(copy(withoutBlocks(text)), ACTION, ([action]) => unknown(nameIn(action))));
}
