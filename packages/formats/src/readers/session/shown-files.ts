import { lineEnd, slice, type Text } from "../../text/text.ts";

/** A line that ends in a file's name, such as `$ cat serve.yaml` or `# serve.yaml`, with a key on the next. */
const HEADING = /(?<![\w.-])([\w.-]{1,100}\.ya?ml)[:：]?[ \t]{0,80}\n{1,3}(?=(?:#.{0,200}\n){0,16}[\w-]{1,100}:\s)/g;
const YAML_LINE = /^(?:[\w-]+:(?:\s|$)|[ \t#]|- |$)/;

/** The config files that a text shows, each under its name, beside the command that uses them. */
export function shownFiles(script: Text): [name: string, contents: Text][] {
  const { value } = script;
  const files: [string, Text][] = [];
  let end = 0;
  if (!/\s--config\s/.test(value)) return files;
  for (const { 0: heading, 1: name = "", index } of value.matchAll(HEADING)) {
    if (index < end) continue;
    const start = index + heading.length;
    for (end = start; end < value.length && YAML_LINE.test(value.slice(end, lineEnd(value, end))); ) {
      end = Math.min(lineEnd(value, end) + 1, value.length);
    }
    files.push([name, slice(script, start, end)]);
  }
  return files;
}
