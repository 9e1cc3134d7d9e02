import { InputError } from "@rungs/planner/deployment";
import { encodeLink, showingNode } from "@rungs/planner/link";
import { type ChoiceFlags, supplied } from "../choices.ts";
import { inFile } from "../exit.ts";
import { nameOf, readSource } from "../source.ts";
import { deploymentOf, readSubjects } from "../subjects.ts";
import { print, printJson, warn } from "../terminal.ts";

export async function link(file: string, flags: ChoiceFlags & { baseUrl: string }): Promise<void> {
  if (!URL.canParse(flags.baseUrl))
    throw new InputError(`--base-url ${flags.baseUrl} is not a whole URL, such as https://docs.example.com/rungs/.`);
  const given = await supplied(flags);
  const links = await inFile(nameOf(file), async () => {
    const source = await readSource(file);
    const { baseline, traffic, view } = source.link ?? {};
    const subjects = await readSubjects(source, given);
    const nodes = subjects.map((subject) => {
      const { label, group } = subject.launch;
      return { deployment: deploymentOf(subject), assumed: subject.assumedFields, label, group };
    });
    return subjects.map((subject, index) => {
      const url = new URL(`#${encodeLink({ ...showingNode(nodes, index), baseline, traffic, view })}`, flags.baseUrl);
      return { url: url.href, line: subject.line, label: subject.launch.label, assumed: subject.assumed };
    });
  });
  if (flags.json) return printJson({ links });
  for (const text of new Set(links.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  print(...links.map(({ url }) => url));
}
