import { InputError } from "@rungs/planner/deployment";
import { encodeLink } from "@rungs/planner/link";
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
    return (await readSubjects(source, given)).map((subject) => {
      const url = new URL(`#${encodeLink({ ...source.link, deployment: deploymentOf(subject) })}`, flags.baseUrl);
      return { url: url.href, line: subject.line, label: subject.launch.label, assumed: subject.assumed };
    });
  });
  if (flags.json) return printJson({ links });
  for (const text of new Set(links.flatMap(({ assumed }) => assumed))) warn(`Assumed: ${text}`);
  print(...links.map(({ url }) => url));
}
